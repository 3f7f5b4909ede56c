"""Whole games of the expansions, from the draft to the winner, on the real window."""

from dataclasses import replace

from companion import (
    Building,
    Challenge,
    Colour,
    Entry,
    Holdings,
    Kingdom,
    Rules,
    Square,
    Terrain,
    judge,
)
from tests.helpers import BLUE, PINK, SAMPLE, scripted_rounds
from tests.ui.screens.steps import on_table, read, sample
from tools.demo_data import finished_game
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
    seat, cell = robot.session.game.editor.table.doubts[0]
    return {seat.board[cell], *seat.board.doubts[cell]}


def saved(robot):
    robot.tap("Save the game")
    return robot.session.autosave.store.games.all()[0].result


def test_five_players_with_age_of_giants(robot, home):
    tap(robot, "Track a draft", "Age of Giants", "brown plays", "Challenges", "Draw two")
    assert len(robot.session.autosave.settings.rules.challenges) == 2
    for drawn in robot.session.autosave.settings.rules.challenges:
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
    assert robot.session.game.editor.table.rules.challenges == ()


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
    table = robot.session.game.editor.table
    assert [(s.board.kingdom, s.colour) for s in table.seats] == [
        (e.kingdom, e.colour) for e in entries
    ]


def test_a_kingdomino_photo_after_a_game_of_queendomino_offers_the_way_back(robot):
    tap(robot, "Players and rules", "Queendomino", "Back")
    read(robot, SAMPLE)
    assert "Is this Kingdomino?" in robot.text
    robot.tap("Yes, use its rules")
    robot.wait_for_reading()
    assert (on_table(robot), "Pink wins!" in robot.text) == ([BLUE, PINK], True)
    assert not robot.session.autosave.settings.rules.queendomino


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
    assert str(robot.session.game.editor.table.seats[0].board.kingdom) == "C  T1g T0"


def test_the_tracker_reminds_of_removals_and_giants(robot):
    tap(robot, "Track a draft", "Age of Giants", "We drew the kings", "Blue", "Green", "Pink")
    assert "remove the 3rd of the 5 dominoes" in robot.text
    tap(robot, "Numbers", "A", "1", "2", "3", "54", "Slot 1", "Slot 2", "Slot 3")
    assert "Domino A brings a giant" in robot.text
    tap(robot, "Numbers", "4", "5", "6", "7", "The rest were removed")
    assert [slot.domino.label for slot in robot.session.tracker.draft.position.line] == list("4567")


def test_setting_up_the_next_game_leaves_the_open_one_alone(robot):
    read(robot, SAMPLE)
    tap(robot, "Harmony", "Back", "Track a draft", "Queendomino", "Age of Giants", "Challenges")
    tap(robot, "Bleak King", "Done", "Back", "Players and rules", "Two boxes")
    assert robot.session.game.editor.table.rules == Rules(harmony=True, boxes=2)


def test_a_saved_game_loses_no_coins_and_no_colours_to_a_change_of_rules(robot):
    games = robot.session.autosave.store.games
    entries = Entry(BLUE, colour=Colour.BLUE, holdings=Holdings(coins=9)), Entry(PINK, "Bob")
    games.save(entries, Rules(queendomino=True))
    robot.tap("History")
    robot.tap(next(name for name in robot.buttons if "·" in name))
    tap(robot, "Harmony", "Rules in force", "Queendomino")
    assert "has to stay Queendomino" in robot.text
    assert (games.all()[0].entries, games.all()[0].rules.harmony) == (entries, True)


def test_every_waiting_photo_is_read_again_as_queendomino(robot, home):
    photo, entries = finished_game(Rules(queendomino=True), 2)
    for index in range(2):
        top = index * photo.height // 2
        photo.crop((0, top, photo.width, top + photo.height // 2)).save(home / f"{index}.png")
        read(robot, home / f"{index}.png")
    robot.tap("Yes, use its rules")
    robot.wait_for_reading()
    assert on_table(robot) == [entry.kingdom for entry in entries]
    assert robot.session.autosave.settings.rules.queendomino


def test_a_giant_leaves_a_ruling_in_force_and_can_be_removed_with_the_expansion_off(robot):
    sample(robot)
    tap(robot, "Look at Green", "Yes, they are right", "Remove this domino")
    tap(robot, "Rules in force", "Age of Giants", "Close", "Giants of Green")
    robot.stroke((0, 1))
    tap(robot, "Done", "Rules in force", "Age of Giants", "Close")
    assert ("Put them back" in robot.buttons, "Giants of Green" in robot.buttons) == (True, True)
