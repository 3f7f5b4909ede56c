"""Whole games of the expansions, from the draft to the winner, on the real window."""

from dataclasses import replace

from companion import Building, Challenge, Holdings, Kingdom, Rules, Square, Terrain, judge
from tests.helpers import scripted_rounds
from tools.props import finished_game
from ui.app.widgets.grids import Tiles
from ui.state import pages


def tap(robot, *names):
    for name in names:
        robot.tap(name)


def play_draft(robot, names, line):
    tap(robot, "We drew the kings", *names[:-1])
    script, _ = scripted_rounds(names, line, 12)
    for picks in script:
        for name, slot in picks[: line - 1]:
            assert (
                robot.session.tracker.draft.names[robot.session.tracker.draft.position.next] == name
            )
            robot.tap(f"Slot {slot}")
    robot.tap("Score the table")


def photograph(robot, home, rules, players):
    photo, entries = finished_game(rules, players)
    photo.save(home / "table.png")
    robot.drop(home / "table.png")
    robot.wait_for_reading()
    return entries


def confirm_doubts(robot):
    while isinstance(robot.session.navigator.page, pages.Doubts):
        robot.tap(robot.buttons[robot.buttons.index("Later") - len(answers(robot))])


def answers(robot):
    seat, cell = robot.session.scoring.desk.table.doubts[0]
    return {seat.board[cell], *seat.board.doubts[cell]}


def saved(robot):
    robot.tap("Save the game")
    return robot.session.keeper.store.games.all()[0].result


def test_five_players_with_age_of_giants(robot, home):
    tap(robot, "Track a draft", "Age of Giants", "brown plays", "Challenges", "Draw two")
    assert len(robot.session.keeper.settings.rules.challenges) == 2
    for drawn in robot.session.keeper.settings.rules.challenges:
        robot.tap(drawn.caption)
    tap(robot, "Four Corners: wheat", "Folie des Grandeurs", "Done")
    assert "Shuffle all 60 dominoes." in robot.text
    challenges = Challenge.FOUR_CORNERS_WHEAT, Challenge.FOLIE_DES_GRANDEURS
    rules = Rules(giants=True, challenges=challenges, size=5)
    play_draft(robot, [colour.title() for colour in rules.colours], line=5)
    entries = photograph(robot, home, rules, 5)
    confirm_doubts(robot)

    brown = entries[4].kingdom
    cell = next(cell for cell, square in brown.squares.items() if square.crowns)
    robot.tap("Giants of Brown")
    robot.stroke(next(cell for cell, square in brown.squares.items() if not square.crowns))
    assert "A giant covers a crown, and that square has none." in robot.text
    robot.tap("OK")
    robot.stroke(cell)
    robot.tap("Done")
    covered = Kingdom.from_cells({**brown.filled, cell: replace(brown[cell], giants=1)})
    expected = judge([*entries[:4], replace(entries[4], kingdom=covered)], rules)
    assert f"{expected.winners[0].name} wins!" in robot.text
    assert "10 points for each line of 3 crowned squares" in robot.text
    on_grids = sum(sum(tiles.marks.points.values()) for tiles in robot.widgets(Tiles))
    assert on_grids == sum(s.score.total - s.score.base for s in expected.standings) > 0
    assert {(s.name, s.kingdom, s.score.total) for s in saved(robot).standings} == {
        (s.name, s.kingdom, s.score.total) for s in expected.standings
    }
    assert robot.session.scoring.desk.table.rules.challenges == ()


def test_queendomino(robot, home):
    tap(robot, "Track a draft", "Queendomino")
    assert "7 coins and 1 knight" in robot.text
    rules = Rules(queendomino=True, size=5)
    play_draft(robot, [colour.title() for colour in rules.colours], line=4)
    red, orange, purple, white = photograph(robot, home, rules, 4)
    confirm_doubts(robot)
    assert "Without coins so far." in robot.text

    town = next(cell for cell, s in red.kingdom.squares.items() if s.terrain is Terrain.TOWN)
    tap(robot, "Coins of Red", "+9", "Coins plus", "Towers plus", "Church", "Queen's tower")
    robot.stroke(town)
    tap(robot, "Done", "Done")
    tap(robot, "Coins of Orange", "+3", "Towers plus", "Knights plus", "Training camp", "Done")
    tap(robot, "Coins of Purple", *["Statue"] * 5, "Done", "Enter them for White", "Done")
    assert "who hosts the queen?" in robot.text
    robot.tap("Orange has the queen")

    built = Kingdom.from_cells({**red.kingdom.filled, town: Square(Terrain.TOWN, 1)})
    camp = Holdings(coins=3, towers=1, knights=1, buildings=[Building.TRAINING_CAMP], queen=True)
    entries = [
        replace(red, kingdom=built, holdings=Holdings(coins=10, towers=1, buildings=["church"])),
        replace(orange, holdings=camp),
        replace(purple, holdings=Holdings(buildings=[Building.STATUE])),
        replace(white, holdings=Holdings()),
    ]
    assert f"{judge(entries, rules).winners[0].name} wins!" in robot.text
    assert ("with the queen" in robot.text, "Fixed values" in robot.text) == (True, True)
    assert {standing.entry for standing in saved(robot).standings} == set(entries)


def test_a_photo_with_towns_offers_the_rules_of_queendomino(robot, home):
    entries = photograph(robot, home, Rules(queendomino=True), 2)
    assert "Is this Queendomino?" in robot.text
    robot.tap("Yes, use its rules")
    robot.wait_for_reading()
    table = robot.session.scoring.desk.table
    assert [(s.board.kingdom, s.colour) for s in table.seats] == [
        (e.kingdom, e.colour) for e in entries
    ]


def test_towns_and_giants_can_be_entered_by_hand(robot):
    tap(
        robot,
        "Players and rules",
        "Harmony",
        "Queendomino",
        "Age of Giants",
        "Back",
        "Enter by hand",
    )
    robot.stroke((0, 0))
    robot.tap("town")
    robot.stroke((0, 1), (0, 2))
    robot.tap("pointer")
    for face in ("queen's tower", "1-crown town with 1 giant"):
        robot.stroke((0, 1))
        robot.tap(face)
    assert str(robot.session.scoring.desk.table.seats[0].board.kingdom) == "C  T1g T0"


def test_the_tracker_reminds_of_removals_and_giants(robot):
    tap(robot, "Track a draft", "Age of Giants", "We drew the kings", "Blue", "Green", "Pink")
    assert "remove the 3rd of the 5 dominoes" in robot.text
    tap(robot, "Numbers", "A", "1", "2", "3", "54", "Slot 1", "Slot 2", "Slot 3")
    assert "Domino A brings a giant" in robot.text
    tap(robot, "Numbers", "4", "5", "6", "7", "The rest were removed")
    assert [slot.domino.label for slot in robot.session.tracker.draft.position.line] == list("4567")
