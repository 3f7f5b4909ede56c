"""What many tests of the window do."""


def read(robot, *photos):
    robot.drop(*photos)
    robot.wait_for_reading()


def sample(robot, name="Four players"):
    robot.tap("Try a sample")
    robot.tap(name)
    robot.wait_for_reading()


def on_table(robot):
    return [seat.board.kingdom for seat in robot.session.game.editor.table.seats]
