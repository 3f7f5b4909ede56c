"""The rules in short, for the app and the command line. The figures come from the engine."""

from dataclasses import replace
from enum import Enum

from companion import Challenge, Decider, Entry, Rules, Terrain, judge, parse_kingdom
from companion.boxes.flavour import Topic
from companion.legality.moves import MUST_TOUCH
from companion.messages import msg
from ui.shared.wording import describe_challenge

_TIEBREAKS = {
    Decider.LARGEST_TERRITORY: msg(
        "If that is a tie, the largest territory wins, with or without crowns."
    ),
    Decider.CROWNS: msg("If that is a tie too, the most crowns win."),
}
_SCORED, _MINES, _LAKES = "F1 F0 C / F1 W0 W0", "C W0 M2 / . S0 M2", "L1 W0 C / F0 L1 W0"


class Subject(Enum):
    """What the lesson teaches, in its order. The values are the titles."""

    GOAL = msg("The goal")
    SET_UP = msg("Setting up")
    TURN = msg("A turn")
    PLACING = msg("Placing")
    SCORING = msg("Scoring")


def how_to_play(rules: Rules) -> list[Topic]:
    is_duel_large = 2 in rules.box.large_for
    goal = (
        msg("Build a kingdom of dominoes around your castle."),
        msg("Crowns turn your land into points. Whoever has the most points wins."),
    )
    set_up = (
        msg("Everyone takes a castle, a start square and a king. Two players take two kings each."),
        msg("Shuffle the dominoes. Two players use them all, for kingdoms of 7×7.")
        if is_duel_large
        else msg("Shuffle the dominoes. Two players use only half of them."),
        msg(
            "Draw four dominoes, sort them by their numbers, and turn them face up. That is a line."
        ),
        msg("Draw the kings out of a closed hand, one by one. Each is put on a free domino."),
    )
    turn = (
        msg("Each round, lay out a new line of dominoes, the lowest number first."),
        msg("In the old line, the king on the lowest number goes first."),
        msg("Place the domino that your king stands on, then move your king to the new line."),
        msg(
            "When no new line can be laid out, everyone places their last domino. The game is over."
        ),
    )
    placing = (
        MUST_TOUCH,
        msg("The kingdom must fit in {side}×{side}.", side=rules.side),
        msg("A domino that fits nowhere is discarded."),
    )
    scoring = (
        msg("A territory is a group of squares of one terrain that are joined side to side."),
        msg("Each territory scores its squares × its crowns."),
        msg(
            "The marked territory makes {points} points. The other has no crown, and makes none.",
            points=_points(_SCORED),
        ),
    )
    winning = (
        msg("The most points win."),
        *(_TIEBREAKS[each] for each in rules.edition_of_box.tiebreaks),
        msg("If the tie remains, the win is shared."),
    )
    mighty_duel = msg("Mighty Duel. Two players use all the dominoes, for kingdoms of 7×7.")
    options = (
        *map(describe_challenge, (Challenge.MIDDLE_KINGDOM, Challenge.HARMONY)),
        *(() if is_duel_large else [mighty_duel]),
        msg("Dynasty. The same players play three games, and the highest sum wins."),
    )
    basics = [
        Topic(Subject.GOAL.value, goal, "F1 F0 L0 / W0 C L1 / W1 G0 G0"),
        Topic(Subject.SET_UP.value, set_up),
        Topic(Subject.TURN.value, turn),
        Topic(Subject.PLACING.value, placing, "C W0 F1 / . . F0 / . . L0", ((1, 2), (2, 2))),
        Topic(Subject.SCORING.value, scoring, _SCORED, ((0, 0), (0, 1), (1, 0))),
    ]
    return [
        *_in_terrains_of(rules, basics),
        *rules.box.flavour.topics,
        Topic(msg("Who wins"), winning),
        Topic(msg("Extra rules"), options),
    ]


def easy_to_forget(rules: Rules) -> list[Topic]:
    mines = msg(
        "Like any terrain, they score squares × crowns. These two make {points} points.",
        points=_points(_MINES),
    )
    gaps = msg(
        "No points are lost for a hole or a discard. Only the Harmony bonus needs a full grid."
    )
    diagonals = msg(
        "Squares join by their sides only. These lakes are two territories, worth {points} points.",
        points=_points(_LAKES),
    )
    castle = msg(
        "Even in a corner, as long as everything fits. The centre only matters with the Middle"
        " Kingdom bonus."
    )
    fits = msg(
        "Even if you do not like the place. One half beside the castle, or beside its"
        " own terrain, is enough."
    )
    about_mines, *others = [
        Topic(msg("Mines are not special"), (mines,), _MINES, ((0, 2), (1, 2))),
        Topic(msg("Gaps cost nothing"), (gaps,), "F1 F0 F0 / W0 . F0 / W0 W0 C"),
        Topic(msg("Diagonals do not connect"), (diagonals,), _LAKES, ((0, 0), (1, 1))),
        Topic(
            msg("The castle goes anywhere"), (castle,), "C W0 G1 / F0 F0 G0 / L0 L0 G0", ((0, 0),)
        ),
        Topic(
            msg("If it fits, it must be placed"),
            (fits,),
            "C G0 G0 / . . G0 / . . S2",
            ((1, 2), (2, 2)),
        ),
    ]
    has_mines = Terrain.MINE in rules.box.terrains
    return _in_terrains_of(rules, [about_mines, *others] if has_mines else others)


def _in_terrains_of(rules: Rules, topics: list[Topic]) -> list[Topic]:
    example = rules.box.flavour.example
    return [replace(each, example=each.example and example(each.example)) for each in topics]


def _points(example: str) -> int:
    return judge([Entry(parse_kingdom(example))]).standings[0].score.total
