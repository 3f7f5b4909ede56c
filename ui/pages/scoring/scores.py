"""The scores: the winner or the question that decides it, then each kingdom."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from functools import partial

from companion import Challenge, Game, Question, QuestionKind, Result
from companion.game.removals import changes_no_place, undecided
from companion.history.game import SavedGame, now
from companion.messages import about, day, msg, paragraph, plural
from companion.taught import untaught_in
from ui.pages.boxes.laying_out import teach
from ui.pages.coach.analysis.page import review_button
from ui.pages.common.saving import save_picture
from ui.pages.common.storage_warning import storage_warning
from ui.pages.kingdom.boards import game_undo, where_it_lies
from ui.pages.kingdom.question import compare_button, question_card
from ui.pages.kingdom.tokens import ways_to_tokens
from ui.pages.photos.phones import phone_notice
from ui.pages.photos.ways_in import offer_ways_in, take_photo
from ui.pages.scoring.counting.invitation import invitation
from ui.pages.scoring.holdings import EditHoldings
from ui.pages.scoring.illegal_placement import IllegalPlacement
from ui.pages.scoring.kingdom_card import LitLines, kingdom_card
from ui.pages.scoring.open_game import save_game
from ui.pages.scoring.standings import dynasty_table, points_table, winner
from ui.pages.settings.challenges import Challenges
from ui.pages.settings.preferences import BONUSES, RulesInForce
from ui.session import GameEditor, GamePage, Purpose, Session, View
from ui.session.ask import ask_before_leaving
from ui.session.saved.history import HistoryCache, SavedGameEditor
from ui.shared import theme
from ui.shared.wording import OTHER_PICTURES, PROBLEM_WORDS, TEACH_MY_BOX, describe_rules
from ui.view.controls import Style, button, switch_tool, tappable, tool
from ui.view.nodes import TOUCH, Action, Button, Group
from ui.view.parts import Part, card, column, hint, masonry, notice, row
from ui.view.pieces import king
from ui.view.scaffolds import MARGIN, bar_button, page

_SUMMARY_WIDTH = 350
_CARD_WIDTH = 300
_HOW_TO_READ = msg("Points = squares × crowns. If a square is wrong, tap its kingdom.")


class Scores(GamePage):
    lit: LitLines = field(default_factory=dict)

    def show(self, view: View) -> Group:
        editor, game = self.editor, self.editor.game
        add = button("add", msg("Add a kingdom"), view.action(offer_ways_in, editor), "plus")
        if not game.entries:
            empty = hint(msg("No kingdom is left. Add one, or undo."), centred=True)
            return page(view, _title(editor), empty, footer=[add], actions=[game_undo(editor)])

        result, is_open_game = game.result, editor.purpose is Purpose.GAME
        question = next(iter(result.questions), None)
        is_hidden = view.session.hides_points(editor)
        if is_hidden and result.final:
            asking = question is not None and question_card(
                view, editor, question, _ways_to_answer(view, editor, question)
            )
            return invitation(view, editor, asking, _rules_bar(view, editor), is_open_game and add)
        harmless = [seat for seat in game.entries if result.final and changes_no_place(game, seat)]
        is_waiting = isinstance(editor, SavedGameEditor) and editor.is_waiting
        is_corrected = editor.purpose is Purpose.SAVED and editor.can_undo and not is_waiting
        style = Style.PRIMARY if result.final else Style.PLAIN
        footer = {
            Purpose.GAME: [
                add,
                button("save", msg("Save the game"), view.action(save_game), "check", style),
            ],
            Purpose.SAVED: [
                add,
                button("done", msg("Done"), None if is_waiting else view.back, "check", style),
            ],
        }
        first = column(
            is_waiting and notice("warning", msg("The correction is saved once this is answered.")),
            is_corrected and notice("check", msg("The correction is saved. Undo takes it back.")),
            result.final and winner(result),
            result.final and _unknown_winner(editor, result),
            question is not None
            and question_card(view, editor, question, _ways_to_answer(view, editor, question)),
            _more_questions(result),
            gap=MARGIN,
        )
        then = column(
            *(_faults(view, editor, harmless) if result.final else ()),
            _offer_to_teach(view, game),
            phone_notice(view, editor),
            _rules_bar(view, editor),
            result.final and points_table(result),
            result.final and review_button(view, result, game.draft),
            result.final and is_open_game and _dynasty_with(game, view.session.history),
            not is_hidden and hint(_HOW_TO_READ),
            gap=MARGIN,
        )
        cards = [
            kingdom_card(
                view,
                editor,
                self.lit,
                each,
                hides_points=is_hidden,
                is_harmless=each.seat in harmless,
            )
            for each in (result.ranking if result.final else result.standings)
        ]
        body, widest = _arranged(view, first, then, cards)
        picture = view.action(save_picture, result) if result.final else None
        headline = question and not result.final and (question.kind, question.seat)
        return page(
            view,
            _title(editor),
            storage_warning(view),
            body,
            footer=footer.get(editor.purpose, ()),
            actions=[
                bar_button("picture", msg("Save as a picture"), picture, "picture"),
                game_undo(editor),
            ],
            widest=widest,
            # A new winner or question scrolls the page back to the top, where it is shown.
            topic=str([view.navigator.visits, headline, *(each.seat for each in result.winners)]),
        )

    def may_leave(self, session: Session) -> bool:
        """Half of a correction may be saved by now, so leaving takes back all of it."""
        if is_waiting := isinstance(self.editor, SavedGameEditor) and self.editor.is_waiting:
            ask_before_leaving(session, self.editor.undo_all)
        return not is_waiting

    def spoken(self, session: Session) -> str | None:
        game = self.editor.game
        is_shown = game.entries and game.result.final and not session.hides_points(self.editor)
        return game.result.announcement if is_shown else None

    def is_stale(self, session: Session) -> bool:
        return super().is_stale(session) or not (self.editor.game.entries or self.editor.can_undo)


def _ways_to_answer(view: View, editor: GameEditor, question: Question[Game]) -> list[Button]:
    """The buttons that lead to what takes more than a tap: tokens, coins or another photo."""
    game, seat_id = editor.game, question.seat

    def way(id: str, label: str, action: Action | None) -> list[Button]:
        return [button(id, label, action, style=Style.PRIMARY)]

    match question.kind:
        case QuestionKind.MISSING:
            return way("add-missing", msg("Add a kingdom"), view.action(offer_ways_in, editor))
        case QuestionKind.FINISHED:
            retake = view.action(take_photo, editor)
            return way("retake", msg("Take a photo of the finished table"), retake)
        case QuestionKind.CHALLENGES:
            choose = view.opening(Challenges(editor.set_rules, editor))
            return way("choose-challenges", msg("Choose them"), choose)
        case QuestionKind.BOXES:
            unsure = (each for each in game.result.standings if not each.sure)
            label = msg("Compare with the table")
            return [compare_button(view, editor, s.seat, about(s.name, label)) for s in unsure]
        case QuestionKind.HOLDINGS if seat_id and (ledger := game.rules.box.ledger):
            return way(
                "enter-holdings",
                msg("Tap them in"),
                view.opening(EditHoldings(editor, seat_id, ledger)),
            )
    return ways_to_tokens(view, editor, question)


def _offer_to_teach(view: View, game: Game) -> Part:
    is_unknown = any(seat.seen.may_have_unknown_art for seat in game.counted)
    if not is_unknown or not untaught_in(game.rules, view.session.autosave.boxes):
        return None
    return notice(
        "book",
        OTHER_PICTURES,
        button("teach", TEACH_MY_BOX, view.action(teach)),
        colour=theme.TABLE,
    )


def _more_questions(result: Result) -> Part:
    more = len(result.questions) - 1
    words = plural("{count} more question may follow.", "{count} more questions may follow.", more)
    return more > 0 and hint(words, centred=True)


def _unknown_winner(editor: GameEditor, result: Result) -> Part:
    """Show which kingdom has won, if it has neither a name nor a colour."""
    first = result.winners[0]
    if first.entry.name or first.colour or not result.standings[1:]:
        return None
    return card(where_it_lies(editor, editor.game.seat(first.seat)).high(130))


def _faults(view: View, editor: GameEditor, harmless: Sequence[int]) -> Iterator[Group]:
    """The slips of the `harmless` seats change no place, so they share one quiet line."""
    for standing in editor.game.result.ranking:
        if standing.seat not in harmless and (problems := undecided(editor.game, standing.seat)):
            words = paragraph(
                PROBLEM_WORDS[problems[0].kind], msg("Until you decide, every square counts.")
            )
            show = view.opening(IllegalPlacement(editor, standing.seat))
            look = button(f"look:{standing.seat}", msg("Have a look"), show)
            yield notice("warning", about(standing.name, words), look)
        if (comparison := editor.game.comparison(standing.seat)) and comparison.never_taken:
            words = msg(
                "{name} has a domino that was not among their tracked picks. It is marked on"
                " their grid.",
                name=standing.name,
            )
            yield notice("domino", words)
    if harmless:
        words = msg("A domino is in a wrong place. The ranking is the same without it.")
        if any(undecided(editor.game, s) for s in editor.game.entries if s not in harmless):
            words = msg("Another domino is in a wrong place too, but that one changes no ranking.")
        yield row(hint(words), *(_quiet_look(view, editor, seat) for seat in harmless), gap=0)


def _quiet_look(view: View, editor: GameEditor, seat_id: int) -> Button:
    show, game = view.opening(IllegalPlacement(editor, seat_id)), editor.game
    name = about(game.title(seat_id), msg("Have a look"))
    symbol = king(game.entries[seat_id].colour, 24)
    return tappable(f"look:{seat_id}", show, symbol, name=name, pad=12).wide(TOUCH)


def _rules_bar(view: View, editor: GameEditor) -> Group:
    rules = editor.game.rules

    def switch(bonus: Challenge) -> Button:
        flip, on = partial(editor.set_rules, rules.with_flipped(bonus)), bonus in rules.bonuses
        return switch_tool(bonus, bonus.caption, flip, "check" if on else "plus", on=on)

    choose = view.opening(Challenges(editor.set_rules, editor))
    challenges = tool("challenges", msg("Challenges"), choose, "flag")
    tools = [challenges] if rules.challenges_drawn else list(map(switch, BONUSES))
    more = view.opening(RulesInForce(editor))
    in_force = tool("rules", describe_rules(editor.game.result.rules), more, "sliders")
    return row(*tools, in_force, gap=6, align="fill")


def _title(editor: GameEditor) -> str:
    if isinstance(editor, SavedGameEditor):
        return day(editor.saved.played_at)
    return msg("Sample") if editor.purpose is Purpose.SAMPLE else msg("Scores")


def _arranged(view: View, first: Group, then: Group, cards: Sequence[Group]) -> tuple[Group, float]:
    """The summary and the cards, and how wide they may be. In a wide window, side by side."""
    is_wide = view.landscape and view.card_columns > 1
    beside = _SUMMARY_WIDTH + MARGIN if is_wide else 0
    room = view.width - 2 * MARGIN - beside
    columns = max(1, min(len(cards), int(room // _CARD_WIDTH), 4))
    if (len(cards), columns) == (4, 3):
        columns = 2
    room = min(room, max(740, columns * 500))
    dealt = masonry(columns, cards)
    if is_wide:
        summary = column(first, then, gap=MARGIN).wide(_SUMMARY_WIDTH)
        return row(summary, dealt, gap=MARGIN, align="top"), room + beside
    summary = masonry(2 if room >= 2 * _CARD_WIDTH else 1, [first, then])
    return column(summary, dealt, gap=MARGIN), room


def _dynasty_with(open_game: Game, history: HistoryCache) -> Part:
    """The dynasty as it will stand once this game is saved."""
    if not (current := history.dynasty):
        return None
    game = SavedGame.of(list(open_game.entries.values()), open_game.result.rules, now())
    if dynasty := next((each for each in history.dynasties if each.expects(game)), None):
        return dynasty_table(dynasty.over([game]))
    return current.is_under_way and hint(current.exclusion(game))
