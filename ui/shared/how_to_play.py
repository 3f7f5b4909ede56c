"""The rules in short, for the app and the command line. The figures come from the engine."""

from dataclasses import dataclass

from companion import Challenge, Decider, Entry, Rules, judge, parse_kingdom
from companion.kingdom import Cell
from companion.messages import Message, msg
from ui.shared.wording import describe_challenge

_TIEBREAKS = {
    Decider.LARGEST_TERRITORY: msg(
        "If that is a tie, the largest territory wins, with or without crowns."
    ),
    Decider.CROWNS: msg("If that is a tie too, the most crowns win."),
}
_SCORED, _MINES, _LAKES = "F1 F0 C / F1 W0 W0", "C W0 M2 / . S0 M2", "L1 W0 C / F0 L1 W0"


@dataclass(frozen=True)
class Topic:
    title: Message
    sentences: tuple[Message, ...]
    example: str | None = None
    """A kingdom, in the notation."""
    lit: tuple[Cell, ...] = ()


def how_to_play(rules: Rules) -> list[Topic]:
    turn = (
        msg("Each round, lay out a new line of dominoes, the lowest number first."),
        msg("The king on the lowest domino of the old line goes first."),
        msg("Place the domino that your king stands on, then move your king to the new line."),
    )
    placing = (
        msg("One half must touch the castle, or a square of its own terrain."),
        msg("The kingdom must fit in {side}×{side}.", side=rules.side),
        msg("A domino that fits nowhere is discarded."),
    )
    scoring = (
        msg("Each territory scores its squares × its crowns."),
        msg(
            "This forest makes {points} points. The wheat has no crown, and makes none.",
            points=_points(_SCORED),
        ),
    )
    winning = (
        msg("The most points win."),
        *(_TIEBREAKS[each] for each in rules.box.tiebreaks),
        msg("If the tie remains, the win is shared."),
    )
    options = (
        *map(describe_challenge, (Challenge.MIDDLE_KINGDOM, Challenge.HARMONY)),
        msg("Mighty Duel. Two players use all the dominoes, for kingdoms of 7×7."),
        msg("Dynasty. The same players play three games, and the highest sum wins."),
    )
    return [
        Topic(msg("A turn"), turn),
        Topic(msg("Placing"), placing, "C W0 F1 / . . F0 / . . L0", ((1, 2), (2, 2))),
        Topic(msg("Scoring"), scoring, _SCORED, ((0, 0), (0, 1), (1, 0))),
        Topic(msg("Who wins"), winning),
        Topic(msg("If you like"), options),
    ]


def easy_to_forget() -> list[Topic]:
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
        "Even where it hurts. One half beside the castle, or beside its own terrain, is enough."
    )
    return [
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


def _points(example: str) -> int:
    return judge([Entry(parse_kingdom(example))]).standings[0].score.total
