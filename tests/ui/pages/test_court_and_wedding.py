"""The Court, Royal Wedding and the challenges alone, in the app."""

from companion import CHALLENGE_TILES, ROYAL_WEDDING, Rules, judge
from tests.helpers import BLUE, PINK, SAMPLE
from tests.ui.pages.test_expansions import photograph, play_draft, saved
from tests.ui.steps import name_players, on_table, tap_for
from ui.view.grids import Tiles

WEDDING = Rules(box=ROYAL_WEDDING)


def score_the_court(app):
    app.tap("preferences", "expansions", "court", "back")
    app.read(SAMPLE)
    app.confirm_reading()


def put(app, token, *cells):
    app.tap(f"token:{token}")
    app.stroke(*cells)


def test_the_set_up_shows_no_expansion_until_asked(app):
    app.tap("track")
    assert not {"queendomino", "giants", "court", "royal_wedding"} & set(app.buttons)
    app.tap("expansions", "court", "back", "track")
    assert ("court" in app.buttons, "giants" in app.buttons) == (True, False)
    app.tap("court")
    assert "court" in app.buttons


def test_a_combination_without_rules_is_refused_and_changes_nothing(app):
    app.tap("track", "expansions", "royal_wedding", "giants")
    assert "do not provide for Age of Giants" in app.text
    assert app.session.settings.rules == WEDDING


def test_no_winner_of_the_court_is_named_until_each_players_tokens_are_entered(app):
    score_the_court(app)
    assert on_table(app) == [BLUE, PINK]
    for name in ("Blue", "Pink"):
        assert f"Which resources and tiles does {name} have?" in app.text
        assert "wins" not in app.text
        app.tap("enter-tokens", "done")
    assert "Pink wins!" in app.text


def test_tokens_are_tapped_on_and_off_and_a_character_lights_its_squares(app):
    assert [" ".join(map(str, row)) for row in BLUE.rows[:2]] == [
        "M0 W1 G2 G0 G0",
        "W0 W0 W0 L1 L0",
    ]
    score_the_court(app)
    seat, table = app.seat("Blue"), lambda: app.session.open_game.game
    before = table().standing(seat).score.total
    tap_for(app, "Blue", "court")
    app.stroke((1, 0), (0, 0), (0, 1), (1, 1), (1, 2))
    put(app, "king", (1, 1))
    put(app, "farmer", (1, 1))
    put(app, "archer", (0, 0))
    app.stroke((0, 0))
    assert [str(table().seat(seat)[cell]) for cell in ((0, 0), (1, 0), (1, 1))] == [
        "M0",
        "W0*",
        "W0[farmer]",
    ]
    app.stroke((0, 1))
    assert "cannot be on a square with a crown" in app.text
    app.press_back()
    app.tap("done", f"bonus:{seat}:farmer")
    (lit,) = [each.marks for each in app.nodes(Tiles) if each.marks.lit]
    assert lit.points == {(1, 0): 3, (1, 1): 3, (1, 2): 3}
    assert saved(app).standings[0].score.total == before + 9


def test_six_players_from_the_set_up_to_the_saved_winner(app, home):
    app.tap("track", "expansions", "royal_wedding", "plays:red", "plays:orange")
    assert "The 2 that nobody picks are discarded." in app.text
    play_draft(app, [colour.title() for colour in WEDDING.colours[:6]], line=8)
    entries = photograph(app, home, WEDDING, 6)
    app.confirm_reading()
    for _ in entries:
        app.tap("enter-holdings", "done")
    result, expected = saved(app), judge(entries, WEDDING)
    totals = [{s.kingdom: s.score.total for s in each.standings} for each in (result, expected)]
    assert totals[0] == totals[1]
    assert all(standing.legal for standing in result.standings)


def test_teams_take_turns_by_name_and_are_scored_as_one(app):
    name_players(app, blue="Ann", green="Bob")
    app.tap("track", "expansions", "royal_wedding", "plays:red", "plays:orange", "large")
    app.tap("we-drew", "king:green", "king:red", "king:blue", "king:pink", "king:yellow")
    assert "Starting order: Bob, Red, Ann, Pink, Yellow, Orange." in app.text
    app.tap("more", "catch-up", "king:blue-0", "king:blue-2", "back", "more", "score-now")
    app.read(SAMPLE)
    app.confirm_reading()
    assert app.seat("Ann & Bob")


def test_challenges_alone_are_drawn_anew_for_each_game(app):
    app.tap("track", "expansions", "challenge_tiles", "challenges", "draw", "done", "draw-for-us")
    rules = app.session.tracker.draft.rules
    assert (len(rules.challenges), rules.deck) == (2, Rules().deck)
    app.tap("more", "score-now")
    app.read(SAMPLE)
    app.tap("answer:as-it-is", "answer:sat-out")
    assert saved(app).rules.challenges == rules.challenges
    kept = app.session.settings.rules
    assert (kept.challenges, kept.add_ons) == ((), (CHALLENGE_TILES,))


def test_a_royal_wedding_brings_no_more_players(app):
    app.tap("track", "plays:yellow", "expansions", "royal_wedding")
    assert "Set up for 3 players" in app.text
