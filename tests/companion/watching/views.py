"""What a faultless reader would make of a made-up table."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from companion import InputError, Rules
from companion.deck import with_faces
from companion.watching.follow import follow
from companion.watching.sighting import SeenKingdom, SeenLine, SeenSlot, Sighting
from tools.filming.script import new_draft, play


def game(players=4, seed=1, **rules):
    """A draft at its start, and every moment of its game."""
    draft = new_draft(players, Rules(**rules))
    return draft, play(draft, Random(seed))


def sighting(moment, *, kingdoms=True):
    deck, lines = moment.draft.rules.deck, []
    for line in moment.lines:
        lying = [each for each in line if each]
        slots = [SeenSlot(with_faces(x.domino.first, x.domino.second, deck), x.king) for x in lying]
        ranks = [deck.index(each.domino) for each in lying]
        if len(slots) > 1:
            lines.append(SeenLine(tuple(slots), rising=ranks == sorted(ranks)))
    seen = [
        SeenKingdom(moment.kingdom(at), player.colour)
        for at, player in enumerate(moment.draft.players)
        if kingdoms and moment.kingdoms[at]
    ]
    return Sighting(tuple(lines), tuple(seen))


def watched(draft, moments, **options):
    """The draft after a camera has seen every moment that lasts."""
    for moment in (moment for moment in moments if moment.seconds >= 1):
        with suppress(InputError):  # The line is out of sight.
            draft = follow(draft, sighting(moment, **options), live=True)
    return draft


def start_of(moments, round_):
    """The index of the moment at which a round's line has been laid out."""
    return next(
        at
        for at, moment in enumerate(moments)
        if len(moment.draft.position.past) + 1 == round_ and moment.begins_round
    )


def lasting(moment, **changes):
    return replace(moment, seconds=2, **changes)
