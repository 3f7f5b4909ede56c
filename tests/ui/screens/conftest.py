import pytest

from tools.robot import Robot


@pytest.fixture
def robot(home):
    robot = Robot(home / "data")
    yield robot
    robot.close()
