"""How to play: the lesson's steps for looking up, and the rules that people misremember."""

from companion import Rules, parse_kingdom
from companion.boxes.flavour import Topic
from companion.messages import msg
from companion.pieces.tokens import with_tokens_meant
from ui.pages.kingdom.boards import tiles_of
from ui.pages.learning.lesson import Lesson, steps
from ui.pages.learning.steps import LEARNER, TakeTurn, both_lines
from ui.session import NextGamePage, View
from ui.shared.how_to_play import easy_to_forget, how_to_play
from ui.view.controls import Style, button
from ui.view.grids import Marks
from ui.view.nodes import Group, Text
from ui.view.parts import Part, card, column, heading, masonry, row
from ui.view.scaffolds import page


class HowToPlay(NextGamePage):
    def show(self, view: View) -> Group:
        rules = view.session.settings.rules
        topics = (_card(each, rules, *_from_lesson(view, each)) for each in how_to_play(rules))
        learn = view.opening(Lesson())
        return page(
            view,
            msg("How to play"),
            button("learn", msg("Learn to play"), learn, "pointer", Style.PRIMARY, large=True),
            masonry(view.card_columns, topics),
            heading(msg("Easy to forget")),
            masonry(view.card_columns, (_card(each, rules) for each in easy_to_forget(rules))),
            widest=960,
        )


def _from_lesson(view: View, topic: Topic) -> list[Part]:
    """The picture of a turn, and the way to the step of the lesson that teaches a topic."""
    lesson = steps(view.session.settings.rules.box)
    if not (step := next((step for step in lesson if step.title is topic.title), None)):
        return []
    try_it = view.opening(Lesson(lesson.index(step)))
    lines = both_lines(step).high(170) if isinstance(step, TakeTurn) else None
    return [lines, button(f"try:{step.name}", msg("Try it"), try_it, "pointer")]


def _card(topic: Topic, rules: Rules, *more: Part) -> Group:
    sentences = (Text(sentence, size=14) for sentence in topic.sentences)
    words = column(Text(topic.title, size=16, bold=True, level=2), *sentences, gap=4)
    if not topic.example:
        return card(words, *more)
    example = with_tokens_meant(parse_kingdom(topic.example), rules.tokens)
    tiles = tiles_of(example.filled, LEARNER, Marks(lit=topic.lit))
    return card(row(tiles.square(114), words, gap=12), *more)
