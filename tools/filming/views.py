"""What a faultless reader would make of a made-up table."""

from collections.abc import Iterable
from contextlib import suppress

from companion import InputError
from companion.draft.log import Draft
from companion.draft.watching.follow import follow
from companion.draft.watching.sighting import SeenKingdom, SeenLine, SeenSlot, Sighting
from companion.pieces.deck import one_of
from tools.filming.script import Moment


def sighting(moment: Moment, *, kingdoms: bool = True) -> Sighting:
    deck, lines = moment.draft.rules.deck, []
    for line in moment.lines:
        lying = [each for each in line if each]
        slots = [
            SeenSlot(one_of([d for d in deck if d.design == each.domino.design]), each.king)
            for each in lying
        ]
        ranks = [deck.index(each.domino) for each in lying]
        if len(slots) > 1:
            lines.append(SeenLine(tuple(slots), rising=ranks == sorted(ranks)))
    seen = [
        SeenKingdom(moment.kingdom(at), player.colour)
        for at, player in enumerate(moment.draft.players)
        if kingdoms and moment.kingdoms[at]
    ]
    bare = moment.kingdoms.count(()) if kingdoms else 0
    return Sighting(tuple(lines), tuple(seen), bare_castles=bare)


def watched(draft: Draft, moments: Iterable[Moment], *, kingdoms: bool = True) -> Draft:
    """The draft after a camera has seen every moment that lasts."""
    for moment in (moment for moment in moments if moment.seconds >= 1):
        with suppress(InputError):  # The line is out of sight.
            draft = follow(draft, sighting(moment, kingdoms=kingdoms), live=True).draft
    return draft
