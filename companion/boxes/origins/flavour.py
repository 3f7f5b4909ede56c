"""The words of Origins, and its own rules as the lesson and the reference give them."""

from dataclasses import replace

from companion.boxes.flavour import Drill, Flavour, Topic
from companion.boxes.origins.cavemen import CAVEMEN
from companion.boxes.origins.land import FIRES
from companion.boxes.origins.resources import RESOURCE, TOTEMS
from companion.messages import Message, joined, msg


def _described(title: Message, rule: Message) -> Message:
    return joined(". ", [title, rule])


_VOLCANOES = Topic(
    msg("Volcanoes"),
    (
        msg(
            "A volcano scores nothing, but throws a fire token into your kingdom when it is placed."
        ),
        *(_described(token.title, token.explanation) for token in FIRES),
        msg(
            "Steps may be diagonal. The token needs a square with no fire, and is lost without one."
        ),
    ),
    "V2 J0 J0+2 / D0 C J0",
    ((0, 0), (0, 2)),
)
_RESOURCES = Topic(
    msg("Resources"),
    (
        msg("Each grassland, lake, jungle and quarry square with no fire comes with a resource."),
        msg("A fire token destroys whatever it lands on."),
    ),
    "G0* L0* J0* / D0 C Q0*",
)
_TOTEMS = Topic(
    msg("Totems"),
    (
        msg("Each resource that is left at the end scores 1 point."),
        *(_described(totem.title, totem.explanation) for totem in TOTEMS),
        msg("In a tie, a totem stays with whoever holds it."),
    ),
)
_CAVEMEN = Topic(
    msg("Cavemen"),
    (
        msg("Resources score nothing. Pay 2 different ones for a caveman on show, or 4 for any."),
        msg("A caveman stands on an empty square with no fire, and scores by the 8 around him."),
        *(_described(token.title, token.explanation) for token in CAVEMEN),
    ),
)

_THROW = Drill(
    _VOLCANOES,
    msg("This volcano has 2 craters, so it throws 2 fires up to 2 squares. Tap where they land."),
    msg("Good! Those fires now count for the territory that they lie in."),
    "V2 J0 J0 L0 L0 / D0 D1 J0 C L1",
    FIRES[1],
)
_SUPPLY = Drill(
    _RESOURCES,
    msg("Every square with no fire gets a resource, except in the desert. Tap one that needs it."),
    msg("Good! Resources are put on each new line, and come with their dominoes."),
    "G0* G1 D0 / L0 C D0 / L0* J0* J1",
    RESOURCE,
)
_RECRUIT = Drill(
    _CAVEMEN,
    msg("You have paid 2 resources for a hunter. Tap an empty square with no fire for him."),
    msg("Good! At the end, he scores 3 points for each mammoth around him."),
    "G0* G0 G0* / D0 G1 C / D0 L0* L0*",
    CAVEMEN[0],
)

FOR_DISCOVERY = Flavour(
    words={
        "crown": "fire",
        "castle": "hut",
        "king": "chief",
        "Middle Kingdom": "Empire of Fire",
        "Harmony": "Homo Habilis",
    },
    art="origins",
    icons={"crown": "fire", "king": "chief"},
    letters={"W": "D", "F": "J", "S": "Q", "M": "Q"},
    topics=(_VOLCANOES,),
    drills=(_THROW,),
)
FOR_TOTEM = replace(
    FOR_DISCOVERY, topics=(_VOLCANOES, _RESOURCES, _TOTEMS), drills=(_THROW, _SUPPLY)
)
FOR_TRIBE = replace(
    FOR_DISCOVERY, topics=(_VOLCANOES, _RESOURCES, _CAVEMEN), drills=(_THROW, _SUPPLY, _RECRUIT)
)
