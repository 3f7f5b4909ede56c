"""Origins in Discovery, Totem and Tribe mode."""

from collections.abc import Iterator
from dataclasses import replace

from companion.boxes.origins import cavemen, flavour, land, resources
from companion.boxes.records import Box, Scored, TokenSet, Turn
from companion.decider import Decider
from companion.messages import Message, msg, paragraph
from companion.pieces.colours import Colour
from companion.pieces.territories import Territory

_ANY_ERUPTION = msg("If you place a volcano, throw its fire token.")
_LAY_RESOURCES = msg("Put a resource on each grassland, lake, jungle and quarry with no fire.")
_FIRES_IN_REACH = msg("Put the 10 fire tokens within reach.")
_WRITE_FIRES = msg("Fire tokens are not read: write D0+2 for one of 2 fires.")
_WRITE_RESOURCES = msg("Take the * off each square whose resource is gone.")


def _without_volcanoes(scored: Scored) -> tuple[Territory, ...]:
    return tuple(each for each in scored.territories if each.terrain.scores)


def _reminders(turn: Turn) -> Iterator[Message]:
    if turn.players == 2 and turn.round == 1 and not turn.to_place:
        yield msg("The first player takes places 1 and 4, or 2 and 3. The other gets the rest.")
    eruptions = (land.eruption(each) if each else _ANY_ERUPTION for each in turn.to_place)
    yield from filter(None, dict.fromkeys(eruptions))


def _totem_reminders(turn: Turn) -> Iterator[Message]:
    if turn.lays_out_a_line:
        yield _LAY_RESOURCES
    yield from _reminders(turn)
    if turn.to_place:
        yield msg("Whoever now has the most of a resource takes its totem.")


def _tribe_reminders(turn: Turn) -> Iterator[Message]:
    if turn.lays_out_a_line:
        yield _LAY_RESOURCES
    if turn.lays_out_a_line and turn.round > 1:
        yield msg("Fill up the cavemen on show to 4.")
    yield from _reminders(turn)
    if turn.to_place:
        yield msg("Last, you may pay 2 different resources for a caveman on show, or 4 for any.")


_FIRES = TokenSet(
    kinds=land.FIRES,
    title=msg("Fire tokens"),
    noun=msg("fire tokens"),
    icon="fire",
    how=msg("Choose a token, then tap its square. Another tap takes it off."),
    hides_squares=True,
    may_be_on=lambda kingdom: bool(land.volcanoes(kingdom)),
    advice=land.unthrown,
    faults=land.stray_fires,
)

DISCOVERY = Box(
    name="origins",
    title=msg("Kingdomino Origins"),
    tag=msg("Origins"),
    summary=msg("A game of its own, with volcanoes that throw fire."),
    known_as="origins?|origines|origenes",
    mode=msg("Discovery"),
    decks=(land.DECK,),
    terrains=land.TERRAINS,
    colours=(Colour.BLUE, Colour.GREEN, Colour.PINK, Colour.BLACK),
    large_for=(2,),
    opens_in_pairs=True,
    tiebreaks=(Decider.LARGEST_TERRITORY, Decider.CROWNS),
    takes_add_ons=False,
    is_coached=True,
    flavour=flavour.FOR_DISCOVERY,
    tokens=_FIRES,
    setup=(_FIRES_IN_REACH,),
    how_to_write=_WRITE_FIRES,
    territories=_without_volcanoes,
    reminders=_reminders,
    effect=land.eruption,
)
TOTEM = replace(
    DISCOVERY,
    name="totem",
    title=msg("Origins in Totem mode"),
    tag=msg("Origins Totem"),
    summary=msg("Resources score, and the most of each kind wins a totem."),
    known_as="totem",
    mode=msg("Totem"),
    includes=(DISCOVERY,),
    is_coached=False,
    flavour=flavour.FOR_TOTEM,
    tokens=replace(
        _FIRES,
        kinds=(*land.FIRES, resources.RESOURCE),
        title=msg("Fires and resources"),
        supplied=resources.RESOURCE,
    ),
    ledger=resources.LEDGER,
    setup=(_FIRES_IN_REACH, msg("Lay out the resources and the 4 totems.")),
    how_to_write=paragraph(_WRITE_FIRES, _WRITE_RESOURCES),
    score_rows=resources.score_rows,
    reminders=_totem_reminders,
)
TRIBE = replace(
    DISCOVERY,
    name="tribe",
    title=msg("Origins in Tribe mode"),
    tag=msg("Origins Tribe"),
    summary=msg("Resources buy cavemen, who score by what is around them."),
    known_as="tribe|tribu|stamm|stam",
    mode=msg("Tribe"),
    includes=(DISCOVERY,),
    is_coached=False,
    flavour=flavour.FOR_TRIBE,
    tokens=replace(
        _FIRES,
        kinds=(*land.FIRES, resources.RESOURCE, *cavemen.CAVEMEN),
        title=msg("Fires and cavemen"),
        noun=msg("fire tokens and cavemen"),
        icon="people",
        how=msg("Tap in the fires and the cavemen. Tap away each resource that was spent."),
        supplied=resources.RESOURCE,
        may_be_on=lambda _: True,
    ),
    setup=(_FIRES_IN_REACH, msg("Lay out the resources. Shuffle the 22 cavemen, and show 4.")),
    how_to_write=paragraph(_WRITE_FIRES, _WRITE_RESOURCES, msg("Write G0[hunter] for a caveman.")),
    score_rows=cavemen.score_rows,
    reminders=_tribe_reminders,
)
