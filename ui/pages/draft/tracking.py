"""The tracker: whose turn it is, large enough to read across the table."""

from collections.abc import Callable, Iterator
from functools import partial

from companion import Game
from companion.coach.play.seat import is_coachs_turn, waits_for_line
from companion.coach.scope import check_coachable
from companion.draft.guidance import reminders, task
from companion.draft.log import Draft
from companion.draft.watching.follow import check_watchable, is_watchable
from companion.draft.watching.memory import player_in_turn, running_scores, yet_to_place
from companion.game.looks import final_looks
from companion.messages import all_of, joined, msg
from ui.pages.coach.advice.asking import PlacingQuestions
from ui.pages.coach.advice.placing import DOES_IT_FIT
from ui.pages.coach.playing.turns import CoachedPage
from ui.pages.common.narrator import reading_aloud
from ui.pages.common.storage_warning import storage_warning
from ui.pages.draft.catching_up import CatchingUp
from ui.pages.draft.coachs_seat import (
    coachs_kingdoms,
    coachs_slot,
    coachs_task,
    coachs_turn,
    pick_for_coach,
)
from ui.pages.draft.dominoes import Dominoes
from ui.pages.draft.following import Following
from ui.pages.draft.hands_free import HandsFree
from ui.pages.draft.lines import both_lines, rows_needed
from ui.pages.draft.numbering import begin_numbering, moves_on_first
from ui.pages.draft.watching import (
    correction_notice,
    doubt_notice,
    live_picture,
    round_notice,
    rulings,
    trouble_notice,
)
from ui.pages.photos.ways_in import take_photo
from ui.pages.scoring.open_game import begin_game, score_draft
from ui.session import Ask, DraftPage, Option, Session, Sheet, View
from ui.session.saved.settings import Activity
from ui.shared import theme
from ui.shared.wording import describe_challenge, round_of
from ui.view.controls import Style, button, switch_tool, toggle, tool
from ui.view.nodes import TOUCH, Action, Group, Text
from ui.view.parts import Part, column, hint, icon, row
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import bar_button, sheet, staged, undo_button


class Tracking(DraftPage, CoachedPage):
    def show(self, view: View) -> Group:
        session, draft = view.session, view.session.tracker.require()
        position, following = draft.position, Following.of(session)
        hands_free = _hands_free(session)
        watching = hands_free if hands_free and hands_free.is_on else None
        title = round_of(position.round, position.schedule.rounds)
        more = view.opening(TrackerMenu())
        return staged(
            view,
            msg("Last dominoes") if position.finished else title,
            both_lines(view, draft, partial(_pick, session), coachs_slot(session, draft)),
            storage_warning(view),
            trouble_notice(watching) if watching else None,
            doubt_notice(view, following) or round_notice(view, draft),
            correction_notice(following),
            *rulings(draft, following),
            *coachs_turn(view, draft),
            *_ending(view, draft),
            *(
                Text(each, size=14 if view.compact else 20, centred=True)
                for each in reminders(draft)
            ),
            column(hint(following.news, centred=True)).announced() if following.news else None,
            not session.settings.counting and _scores(view, draft),
            *coachs_kingdoms(view, draft),
            live_picture(view, watching) if watching else None,
            *_game_notes(draft),
            header=_turn(view, draft),
            footer=list(_tools(view, draft)),
            actions=[
                undo_button(partial(session.tracker.step, Draft.undo) if draft.events else None),
                bar_button("more", msg("More"), more, "more"),
            ],
            least=rows_needed(draft) * (52 if view.compact else 76) + 36,
        )

    def activity(self, session: Session) -> Activity:
        return "draft"

    def draft_for_coach(self, session: Session) -> Draft | None:
        draft = session.tracker.draft
        return draft if draft and is_coachs_turn(draft) and not waits_for_line(draft) else None

    def on_digit(self, session: Session, digit: int) -> Action | None:
        return partial(_pick, session, digit) if digit else None

    def spoken(self, session: Session) -> str | None:
        draft = session.tracker.require()
        if (player := draft.position.next) is None:
            return msg("Everyone places their last domino.")
        own_turn = msg("{name}, it is your turn.", name=draft.names[player])
        return coachs_task(session, draft) or own_turn


def _pick(session: Session, slot: int) -> None:
    if is_coachs_turn(session.tracker.require()):
        pick_for_coach(session, slot)
    else:
        session.tracker.step(lambda draft: draft.pick(slot))


def _hands_free(session: Session) -> HandsFree | None:
    return HandsFree.of(session) if session.platform.webcam else None


def _turn(view: View, draft: Draft) -> Group:
    position, scale = draft.position, 1 if view.compact else 1.2 if view.landscape else 1.4
    name: str = msg("Everyone")
    fill, ink = theme.PLUM, theme.CREAM
    if position.next is not None:
        player = draft.players[position.next]
        name = player.name
        fill, ink = theme.PLAYER_COLOURS[player.colour], theme.text_colour_on(player.colour)
    doing: str = msg("Well played!") if final_looks(draft) else task(draft)
    doing = coachs_task(view.session, draft) or doing
    size = (34 if len(name) < 9 else 24) * scale
    words = column(
        Text(name, size=size, bold=True, colour=ink, one_line=True),
        Text(doing, size=17 * scale, bold=True, colour=ink),
        gap=0,
    )
    figure = not view.landscape and icon("king", 48 * scale, ink)
    in_hand = None
    if (domino := position.in_hand) and domino.certain and not view.low:
        in_hand = domino_picture(domino.first, domino.second).high(36 * scale).wide(72 * scale)
    banner = row(figure, words, in_hand, gap=6, pad=(12, 4, 12, 10))
    return banner.filled(fill, radius=18, lip=4).announced()


def _ending(view: View, draft: Draft) -> Iterator[Part]:
    if looks := final_looks(draft):
        result = Game.drafted(draft).with_photo(looks).result
        if result.final and not view.session.settings.counting:
            yield Text(result.announcement, size=17, bold=True, centred=True)
        show = view.action(score_draft, draft)
        yield button("result", msg("See the scores"), show, "crown", Style.PRIMARY, large=True)
    elif draft.position.finished:
        score = view.action(begin_game, take_photo, draft)
        yield button("score", msg("Score the table"), score, "camera", Style.PRIMARY, large=True)


def _scores(view: View, draft: Draft) -> Part:
    scores, side = running_scores(draft), 24 if view.compact else 36

    def score(player: int, points: int | None) -> Group:
        shown = Text("?" if points is None else str(points), size=side * 0.7, bold=True, snug=True)
        name = Text(draft.names[player], size=side / 2, centred=True, one_line=True)
        return column(row(king(draft.players[player].colour, side), shown, gap=4), name, gap=0)

    return any(draft.stages) and row(*map(score, range(len(scores)), scores), gap=4)


def _game_notes(draft: Draft) -> Iterator[Part]:
    if not draft.position.past:
        order = joined(", ", (draft.names[player] for player in draft.first_order))
        yield Text(msg("Starting order: {players}.", players=order), bold=True, centred=True)
        if not draft.position.line[0].domino:
            yield hint(
                msg("Tap the place of the picked domino. The lowest number is in place 1."),
                centred=True,
            )
    if challenges := [challenge.caption for challenge in draft.rules.challenges]:
        yield hint(msg("Challenges: {challenges}.", challenges=all_of(challenges)), centred=True)


def _tools(view: View, draft: Draft) -> Iterator[Part]:
    position, hands_free = draft.position, _hands_free(view.session)

    short = TOUCH if view.compact or view.landscape else 2 * TOUCH  # So that five tools fit.

    def photograph() -> None:
        check_watchable(draft.rules)
        take_photo(view.session, Following.of(view.session).editor_for(draft))

    yield tool("photo", msg("Photo"), photograph, "camera").wide(short)
    if hands_free and is_watchable(draft.rules):
        flip = hands_free.stop if hands_free.is_on else hands_free.start
        yield switch_tool("hands-free", msg("Hands free"), flip, "eye", on=hands_free.is_on)
    if not position.finished and any(domino.certain for domino in position.deck):
        label = msg("Next line") if moves_on_first(draft) else msg("Dominoes")
        yield tool("numbers", label, view.action(begin_numbering), "hash")
    questions = PlacingQuestions.of(view.session)
    is_a_persons_turn = not is_coachs_turn(draft)
    ask = view.action(_for_whom, questions.ask) if is_a_persons_turn else None
    yield tool("placing", DOES_IT_FIT, ask, "domino")
    advise = view.action(_hint, questions) if is_a_persons_turn else None
    yield tool("hint", msg("Hint"), advise, "bulb").wide(short)


def _hint(session: Session, questions: PlacingQuestions) -> None:
    check_coachable(session.tracker.require().rules)
    _for_whom(session, questions.hint_from_tracker)


def _for_whom(session: Session, then: Callable[[int | None], object]) -> None:
    """Go on for the player in turn. At the end, when all place at once, ask who that is."""
    draft = session.tracker.require()
    players = yet_to_place(draft)
    if not draft.position.finished or len(players) < 2:
        then(player_in_turn(draft))
        return
    options = (
        Option(f"for:{each}", draft.names[each], partial(then, each), "king") for each in players
    )
    session.navigator.open(Ask(msg("Whose domino is it?"), options=tuple(options)))


class TrackerMenu(Sheet):
    def show(self, view: View) -> Group:
        draft = view.session.tracker.require()
        position, following = draft.position, Following.of(view.session)
        has_dominoes = position.knows_faces and any(slot.domino for slot in position.slots)
        catch_up = view.opening(CatchingUp(draft.players, len(position.past) + 1))
        score = view.action(begin_game, take_photo, draft)
        tools = row(
            has_dominoes and tool("taken", msg("Dominoes left"), view.opening(Dominoes()), "grid"),
            tool("catch-up", msg("Set the round"), catch_up, "skip"),
            tool("score-now", msg("Score now"), score, "crown"),
            gap=6,
            align="fill",
        )
        slips = msg("When the camera sees that a rule is broken.")
        turns = msg("A sound at each new turn, while the camera watches.")
        settings, can_watch = view.session.settings, is_watchable(draft.rules)
        return sheet(
            view,
            msg("This game"),
            tools,
            can_watch
            and toggle(
                "rulings",
                msg("Point out mistakes"),
                slips,
                following.toggle_rulings,
                on=settings.rulings,
            ),
            can_watch
            and bool(view.session.platform.webcam)
            and toggle("chime", msg("Chime"), turns, following.toggle_chime, on=settings.chime),
            reading_aloud(view),
            *(hint(describe_challenge(challenge)) for challenge in draft.rules.challenges),
            button(
                "end",
                msg("Stop following this game"),
                view.action(_ask_to_end),
                "trash",
                Style.DESTRUCTIVE,
            ),
        )

    def is_stale(self, session: Session) -> bool:
        return session.tracker.draft is None


def _ask_to_end(session: Session) -> None:
    def end() -> None:
        session.tracker.end()
        session.navigator.go_home()

    option = Option("end-for-good", msg("Yes, forget its turns"), end, "trash", destructive=True)
    text = msg("The app forgets who took which domino. To carry on later, just go back instead.")
    session.navigator.open(Ask(msg("Stop following this game?"), text, (option,)))
