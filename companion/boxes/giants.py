"""Age of Giants, and its challenge tiles as an add-on of their own."""

from collections.abc import Iterator

from companion.boxes.challenges import IN_PLAY
from companion.boxes.records import AddOn, LineLayout, Scored, TokenSet, Turn
from companion.messages import Message, msg, plural
from companion.pieces.colours import Colour
from companion.pieces.deck import Deck, Domino, make_deck
from companion.pieces.squares import Token
from companion.score_row import ScoreRow

GIANT = Token(
    "giant",
    mark="g",
    title=msg("Giant"),
    noun=plural("a giant", "{count} giants", 1),
    explanation=msg("It covers one crown."),
    crowns=-1,
    copies=6,
)

_WITH_GIANT = make_deck("giants", "ABCDEF", "F0-W0 F0-W0 L0-W0 M0-G0 S0-G0 L0-G0")
_WITH_FOOTPRINTS = make_deck("giants", range(49, 55), "W2-F1 F2-L1 L2-G1 G2-S1 S2-M1 M2-S1")
GIANTS_DECK = _WITH_GIANT + _WITH_FOOTPRINTS

_ANY_EFFECT = msg(
    "Domino A to F: put a giant on one of your free crowns. Domino 49 to 54: you may "
    "send one of your giants to another player."
)


def _effect(domino: Domino) -> Message | None:
    """What placing it sets off. A discarded domino does nothing."""
    numbers = set(domino.numbers)
    if numbers <= _labels(_WITH_GIANT):
        return msg(
            "Domino {label} brings a giant: if it is placed, put a giant on one of your free"
            " crowns.",
            label=domino.label,
        )
    if numbers <= _labels(_WITH_FOOTPRINTS):
        return msg(
            "Domino {label} has footprints: if it is placed, you may send one of your giants to"
            " another player.",
            label=domino.label,
        )
    return None if numbers.isdisjoint(_labels(GIANTS_DECK)) else _ANY_EFFECT


def _labels(deck: Deck) -> set[str]:
    return {domino.label for domino in deck}


def _reminders(turn: Turn) -> Iterator[Message]:
    for domino in dict.fromkeys(turn.to_place):
        if effect := _effect(domino) if domino else _ANY_EFFECT:
            yield effect


def _challenge_rows(scored: Scored) -> Iterator[ScoreRow]:
    for challenge in scored.challenges:
        yield challenge.score(scored.kingdom, scored.territories, scored.side)


CHALLENGE_TILES = AddOn(
    name="challenge_tiles",
    title=msg("Challenges alone"),
    tag=msg("Challenges"),
    summary=msg("The challenge tiles of Age of Giants, without its giants and dominoes."),
    known_as="challenges alone",
    challenges=IN_PLAY,
    score_rows=_challenge_rows,
)
AGE_OF_GIANTS = AddOn(
    name="giants",
    title=msg("Age of Giants"),
    tag=msg("Giants"),
    summary=msg("Giants, a fifth player, and challenges instead of the bonuses."),
    known_as="giants|giganten|geants|gigantes|reuzen",
    includes=(CHALLENGE_TILES,),
    dominoes=GIANTS_DECK,
    colours=(Colour.BROWN,),
    lines={
        2: LineLayout(4, removed=(3,)),
        3: LineLayout(3, removed=(2, 4)),
        4: LineLayout(4, removed=(3,)),
        5: LineLayout(5),
    },
    tokens=TokenSet(
        kinds=(GIANT,),
        title=msg("Giants"),
        noun=msg("giants"),
        icon="giant",
        how=msg("Tap a crown to put a giant on it. Another tap adds one, or takes them off."),
    ),
    how_to_write=msg("Giants are not read: write a g on the square for each, as in M2g."),
    effect=_effect,
    reminders=_reminders,
)
