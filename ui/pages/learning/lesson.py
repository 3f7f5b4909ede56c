"""Learn to play: the whole game in a few moves."""

from collections.abc import Iterator
from functools import cache, partial

from companion import Kingdom, parse_domino, parse_kingdom
from companion.boxes.catalogue import BASE_GAME
from companion.boxes.records import Box
from companion.messages import msg
from companion.pieces.deck import Halves
from companion.pieces.territories import find_territories
from companion.pieces.tokens import with_tokens_meant
from ui.pages.common.narrator import reading_aloud
from ui.pages.learning.steps import (
    LEARNER,
    Count,
    FindCrowns,
    Place,
    PutToken,
    SortLine,
    Step,
    TakeTurn,
)
from ui.pages.scoring.counting.exercise import Exercise
from ui.pages.scoring.counting.pages import next_button
from ui.session import NextGamePage, Session, View
from ui.shared.how_to_play import Subject
from ui.view.controls import Style, button, key_button
from ui.view.nodes import TOUCH, Group, Text
from ui.view.parts import column
from ui.view.scaffolds import staged

_FINISHED = "F0 F1 W0 W0 W1 / F1 F0 W0 L0 L0 / G0 F0 C L1 L0 / G1 G0 S0 S0 L0 / G0 W0 M2 S0 W0"
_WIDE = "W0 W1 C L0 L1 / . . F0 . . / . . F1 . ."
_WALLED_IN = ". . F0 . . / . W0 F1 W0 . / W0 W1 C W0 W0 / . F0 F0 F0 . / . . F1 . ."


@cache
def steps(box: Box) -> tuple[Step, ...]:
    """Those of the base game, in a box's own terrains and with its own drills."""
    flavour = box.flavour
    own = box if flavour.letters else BASE_GAME
    deck = own.decks[0]

    def kingdom(example: str) -> Kingdom:
        return parse_kingdom(flavour.example(example))

    def domino(example: str) -> Halves:
        return parse_domino(flavour.example(example), deck)

    finished = kingdom(_FINISHED)
    in_the_corner = next(each for each in find_territories(finished) if (0, 0) in each.cells)
    kings = LEARNER, *(colour for colour in own.colours if colour is not LEARNER)
    return (
        FindCrowns(
            Subject.GOAL,
            msg("You build a kingdom like this one around your castle. Tap every crown in it."),
            msg("Crowns turn your land into points. Whoever has the most points wins."),
            finished,
        ),
        SortLine(
            Subject.SET_UP,
            msg("Each round, draw four dominoes. Tap them from the lowest number to the highest."),
            msg(
                "That is a line. At the start, each player puts their king on one of its dominoes."
            ),
            deck,
            (30, 7, 45, 19),
        ),
        TakeTurn(
            Subject.TURN,
            msg("The king at the top is on the lowest number, so it goes first. Tap that king."),
            msg("That one is yours next round. A high number has more crowns, but makes you wait."),
            deck,
            tuple(zip((7, 19, 30, 45), kings, strict=True)),
            (3, 14, 24, 41),
            msg("You take the domino under your king. Now tap a new domino to put your king on."),
        ),
        Place(
            Subject.PLACING,
            msg("Place your domino next to the castle. Tap where each half goes."),
            msg("Good! Any terrain may touch the castle."),
            kingdom("C"),
            domino("L0 W0"),
            (range(-2, 3), range(-2, 3)),
        ),
        Place(
            Subject.PLACING,
            msg("Now make this lake touch your other lake, or the castle."),
            msg("Good! One half must touch its own terrain, or the castle."),
            kingdom("C W0 / . L0"),
            domino("L1 F0"),
            (range(-1, 4), range(-1, 4)),
        ),
        Place(
            Subject.PLACING,
            msg("A kingdom may be only 5 squares wide and 5 high. Find a place for this domino."),
            msg("Good! A domino that fits must be placed, even if you do not like it."),
            kingdom(_WIDE),
            domino("L0 G0"),
            (range(-1, 4), range(-1, 6)),
            may_discard=True,
        ),
        Place(
            Subject.PLACING,
            msg("Does this domino fit anywhere? Try it."),
            msg("Right. A domino that fits nowhere goes back into the box. That costs no points."),
            kingdom(_WALLED_IN),
            domino("L0 L0"),
            (range(5), range(5)),
            may_discard=True,
        ),
        *_drills(box),
        Count(
            Subject.SCORING,
            msg(
                "When the dominoes run out, count. Joined squares of one terrain are a territory."
                " Tap each square of this one."
            ),
            msg(
                "Each territory scores its squares times its crowns. Add them all up."
                " Now you can play!"
            ),
            Exercise(finished, in_the_corner),
        ),
    )


def _drills(box: Box) -> Iterator[PutToken]:
    for drill in box.flavour.drills:
        if tokens := box.tokens:
            kingdom = with_tokens_meant(parse_kingdom(drill.kingdom), tokens.kinds)
            yield PutToken(drill.topic, drill.task, drill.praise, kingdom, drill.token, tokens)


class Lesson(NextGamePage):
    index: int = 0
    tried: Step | None = None
    """The step in view, once the learner has touched it."""

    def _step(self, session: Session) -> Step:
        return self.tried or steps(self.game_box(session))[self.index]

    def is_stale(self, session: Session) -> bool:
        """True once another phone has chosen a box with a shorter lesson."""
        return self.index >= len(steps(self.game_box(session)))

    def show(self, view: View) -> Group:
        step, count = self._step(view.session), len(steps(self.game_box(view.session)))

        def change(tried: Step) -> None:
            view.navigator.choose(tried=tried)

        def go_to(index: int) -> None:
            view.navigator.choose(index=index, tried=None)

        earlier = partial(go_to, self.index - 1) if self.index else None
        forward = button("next", msg("Skip this"), partial(go_to, self.index + 1))
        if self.index == count - 1:
            style = Style.PRIMARY if step.is_done else Style.PLAIN
            forward = button("done", msg("Done"), view.back, "check", style)
        elif step.is_done:
            forward = next_button(partial(go_to, self.index + 1))
        return staged(
            view,
            step.title,
            step.picture(change),
            *step.controls(view, change),
            not self.index and reading_aloud(view),
            footer=[
                key_button("previous", msg("Previous step"), earlier, "previous"),
                column(Text(f"{self.index + 1}/{count}", bold=True, centred=True)).wide(48),
                forward,
            ],
            least=(7 if view.low else 5) * TOUCH,
        )

    def spoken(self, session: Session) -> str | None:
        return self._step(session).words
