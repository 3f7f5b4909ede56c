import pytest

from tools.drivers.robot import Robot


@pytest.fixture
def robot(home):
    robot = Robot(home / "data")
    yield robot
    robot.close()
