"""Whole games of the expansions, from the draft to the winner."""

from dataclasses import replace

from companion import (
    AGE_OF_GIANTS,
    KINGDOMINO,
    QUEENDOMINO,
    Building,
    Challenge,
    Colour,
    Entry,
    Kingdom,
    Rules,
    Treasury,
    judge,
)
from companion.boxes.giants import GIANT
from companion.boxes.queendomino.treasury import TOWN
from companion.notation.faces import parse_face
from tests.helpers import BLUE, PINK, SAMPLE, save_entries, scripted_rounds
from tests.ui.steps import on_table, sample, save, tap_for
from tools.demo_data import finished_game
from ui.view.grids import Tiles


def play_draft(app, names, line):
    app.tap("we-drew", *(f"king:{name.lower()}" for name in names[:-1]))
    script, _ = scripted_rounds(names, line, 12)
    for picks in script:
        for name, slot in picks:
            assert app.session.tracker.draft.names[app.session.tracker.draft.position.next] == name
            app.tap(f"slot:{slot}")
    app.tap("score")


def photograph(app, home, rules, players):
    photo, entries = finished_game(rules, players)
    photo.save(home / "table.bmp")
    app.read(home / "table.bmp")
    return entries


def saved(app):
    """Save the game, with no more tokens than have been entered."""
    while "answer:complete" in app.buttons:
        app.tap("answer:complete")
    save(app)
    return app.session.autosave.store.games.all()[0].result


def test_five_players_with_age_of_giants(app, home):
    app.tap("track", "expansions", "giants", "plays:brown", "challenges", "draw")
    assert len(app.session.autosave.settings.rules.challenges) == 2
    for drawn in app.session.autosave.settings.rules.challenges:
        app.tap(f"challenge:{drawn}")
    app.tap("challenge:four-corners-wheat", "challenge:folie-des-grandeurs", "done")
    assert "Shuffle all 60 dominoes." in app.text
    challenges = Challenge.FOUR_CORNERS_WHEAT, Challenge.FOLIE_DES_GRANDEURS
    rules = Rules(add_ons=(AGE_OF_GIANTS,), challenges=challenges, size=5)
    play_draft(app, [colour.title() for colour in rules.colours], line=5)
    entries = photograph(app, home, rules, 5)
    app.confirm_reading()

    brown = entries[4].kingdom
    cell = next(cell for cell, square in brown.squares.items() if square.crowns)
    tap_for(app, "Brown", "giants")
    app.stroke(next(cell for cell, square in brown.squares.items() if not square.crowns))
    assert "A giant covers a crown, and that square has none." in app.text
    app.tap("ok")
    app.stroke(cell)
    app.tap("done")
    covered = Kingdom.from_cells({**brown.filled, cell: brown[cell].carrying([GIANT])})
    expected = judge([*entries[:4], replace(entries[4], kingdom=covered)], rules)
    for _ in entries[1:]:
        assert ("Which giants does" in app.text, "wins" in app.text) == (True, False)
        app.tap("answer:complete")
    assert f"{expected.winners[0].name} wins!" in app.text
    assert "10 points for each line of 3 crowned squares" in app.text
    on_grids = sum(sum(tiles.marks.points.values()) for tiles in app.nodes(Tiles))
    assert on_grids == sum(s.score.total - s.score.base for s in expected.standings) > 0
    assert {(s.name, s.kingdom, s.score.total) for s in saved(app).standings} == {
        (s.name, s.kingdom, s.score.total) for s in expected.standings
    }
    assert app.session.settings.rules.challenges == ()


def test_queendomino(app, home):
    app.tap("track", "expansions", "queendomino")
    assert "7 coins and 1 knight" in app.text
    rules = Rules(box=QUEENDOMINO, size=5)
    play_draft(app, [colour.title() for colour in rules.colours], line=4)
    red, orange, purple, white = photograph(app, home, rules, 4)
    app.confirm_reading()
    assert "Which coins and buildings does Red have?" in app.text

    town = next(cell for cell, s in red.kingdom.squares.items() if s.terrain is TOWN)
    tap_for(app, "Red", "holdings")
    app.tap("coins:+9", "coins:more", "towers:more", "building:church", "building:queens-tower")
    app.stroke(town)
    app.tap("done", "done")
    tap_for(app, "Orange", "holdings")
    app.tap("coins:+3", "towers:more", "knights:more", "building:training-camp", "done")
    tap_for(app, "Purple", "holdings")
    app.tap(*["building:statue"] * 5, "done", "enter-holdings", "done")
    app.confirm_reading()
    assert "Who hosts the queen?" in app.text
    tap_for(app, "Orange", "answer")

    built = Kingdom.from_cells({**red.kingdom.filled, town: parse_face("T1")})
    camp = Treasury(coins=3, towers=1, knights=1, buildings=[Building.TRAINING_CAMP], queen=True)
    entries = [
        replace(red, kingdom=built, holdings=Treasury(coins=10, towers=1, buildings=["church"])),
        replace(orange, holdings=camp),
        replace(purple, holdings=Treasury(buildings=[Building.STATUE])),
        replace(white, holdings=Treasury()),
    ]
    assert f"{judge(entries, rules).winners[0].name} wins!" in app.text
    assert ("with the queen" in app.text, "Fixed values" in app.text) == (True, True)
    assert {standing.entry for standing in saved(app).standings} == set(entries)


def test_a_photo_with_towns_offers_the_rules_of_queendomino(app, home):
    entries = photograph(app, home, Rules(box=QUEENDOMINO), 2)
    assert "Is this Queendomino?" in app.text
    app.tap("switch-game")
    app.wait_for_reading()
    table = app.session.open_game.game
    assert [(s.kingdom, s.colour) for s in table.seats] == [(e.kingdom, e.colour) for e in entries]


def test_a_kingdomino_photo_after_a_game_of_queendomino_offers_the_way_back(app):
    app.tap("preferences", "expansions", "queendomino", "back")
    app.read(SAMPLE)
    assert "Is this Kingdomino?" in app.text
    app.tap("switch-game")
    app.wait_for_reading()
    assert (on_table(app), "Pink wins!" in app.text) == ([BLUE, PINK], True)
    save(app)
    assert app.session.autosave.settings.rules.box is KINGDOMINO


def test_towns_and_giants_can_be_entered_by_hand(app):
    app.tap(
        "preferences",
        "harmony",
        "expansions",
        "queendomino",
        "giants",
        "back",
        "by-hand",
    )
    app.stroke((0, 0))
    app.tap("brush:town")
    app.stroke((0, 1), (0, 2))
    app.tap("brush:pointer")
    for face in ("face:T1", "face:T1g"):
        app.stroke((0, 1))
        app.tap(face)
    assert str(app.session.open_game.game.seats[0].kingdom) == "C  T1g T0"


def test_the_tracker_reminds_of_removals_and_giants(app):
    app.tap("track", "expansions", "giants", "we-drew", "king:blue", "king:green", "king:pink")
    assert "remove the 3rd of the 5 dominoes" in app.text
    app.tap("numbers", *(f"faces:{label}" for label in ("A", 1, 1, 12, 54)))
    app.tap("slot:1", "slot:2", "slot:3", "slot:4")
    assert "brings a giant" in app.text
    app.tap("numbers", "keypad:True", "key:6", "key:7", "key:8", "key:9", "rest-removed")
    assert [slot.domino.label for slot in app.session.tracker.draft.position.line] == list("6789")


def test_setting_up_the_next_game_leaves_the_open_one_alone(app):
    app.read(SAMPLE)
    app.tap("harmony", "back", "track", "expansions", "queendomino", "giants", "challenges")
    app.tap("challenge:bleak-king", "done", "back", "preferences", "two-boxes")
    assert app.session.open_game.game.rules == Rules(harmony=True)


def test_a_saved_game_loses_no_coins_and_no_colours_to_a_change_of_rules(app):
    games = app.session.autosave.store.games
    entries = Entry(BLUE, colour=Colour.BLUE, holdings=Treasury(coins=9)), Entry(PINK, "Bob")
    save_entries(app.session.autosave.store, entries, Rules(box=QUEENDOMINO))
    app.tap("history")
    app.tap_item(0)
    app.tap("correct", "harmony", "rules", "expansions", "queendomino")
    assert "has to stay Queendomino" in app.text
    assert (games.all()[0].entries, games.all()[0].rules.harmony) == (entries, True)


def test_every_waiting_photo_is_read_again_as_queendomino(app, home):
    photo, entries = finished_game(Rules(box=QUEENDOMINO), 2)
    for index in range(2):
        top = index * photo.height // 2
        photo.crop((0, top, photo.width, top + photo.height // 2)).save(home / f"{index}.png")
        app.read(home / f"{index}.png")
    app.tap("switch-game")
    app.wait_for_reading()
    assert on_table(app) == [entry.kingdom for entry in entries]
    assert app.session.open_game.game.rules.box is QUEENDOMINO


def test_a_giant_leaves_a_ruling_in_force_and_can_be_removed_with_the_expansion_off(app):
    sample(app)
    green = app.seat("Green")
    app.tap(f"look:{green}", "yes", "remove")
    app.tap("rules", "expansions", "giants", "close", f"giants:{green}")
    app.stroke((0, 1))
    app.tap("done", "rules", "expansions", "giants", "close")
    assert {f"put-back:{green}", f"giants:{green}"} < set(app.buttons)


def correct_saved(app, entries, rules):
    store = app.session.autosave.store
    save_entries(store, entries, rules)
    app.tap("history")
    app.tap_item(0)
    app.tap("correct")
    return lambda: store.games.get(1)


def test_an_expansion_ticked_by_mistake_costs_no_bonus(app):
    rules = Rules(middle_kingdom=True, harmony=True, size=5)
    stored = correct_saved(app, [Entry(BLUE, "Ann"), Entry(PINK, "Bob")], rules)
    app.tap("rules", "expansions", "giants", "giants", "close")
    assert stored().rules.bonuses == rules.bonuses


def test_an_expansion_unticked_by_mistake_costs_no_challenge(app):
    rules = Rules(challenges=(Challenge.BLEAK_KING, Challenge.HARMONY), size=5)
    stored = correct_saved(app, [Entry(BLUE, "Ann"), Entry(PINK, "Bob")], rules)
    app.tap("rules", "challenge_tiles", "challenge_tiles", "close")
    assert stored().rules.challenges == rules.challenges
    app.tap("rules", "challenge_tiles", "close", "rules", "expansions", "challenge_tiles", "close")
    assert "Which two challenges are in play?" in app.text


def test_leaving_half_a_correction_asks_and_takes_all_of_it_back(app):
    ann, bob = Treasury(towers=2, queen=True), Treasury(coins=3)
    entries = [Entry(BLUE, "Ann", holdings=ann), Entry(PINK, "Bob", holdings=bob)]
    stored = correct_saved(app, entries, Rules(box=QUEENDOMINO, size=5))
    app.tap("holdings:2", "towers:more", "towers:more", "towers:more", "done")
    app.press_back()
    app.tap("stay")
    assert "Ann is said to host the queen" in app.text
    app.press_back()
    app.tap("throw-away")
    assert [entry.holdings for entry in stored().entries] == [ann, bob]
    assert "correct" in app.buttons


def test_two_players_of_queendomino_enter_a_large_kingdom(app):
    app.set_up({Colour.BLUE: "Ann", Colour.GREEN: "Bob"})
    app.tap("preferences", "expansions", "queendomino", "back", "by-hand")
    (tiles,) = app.nodes(Tiles)
    assert (len(tiles.rows), len(tiles.columns)) == (7, 7)
