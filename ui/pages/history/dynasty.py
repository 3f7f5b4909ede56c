"""The dynasties: the list of them all, the page of one, and the start of a new one."""

from typing import cast

from companion.history.dynasty import GAMES, Dynasty, can_contend
from companion.history.game import SavedGame
from companion.messages import all_of, day, joined, msg, plural
from ui.pages.draft.setup import Setup, play_again
from ui.pages.photos.ways_in import take_photo
from ui.pages.scoring.open_game import begin_game
from ui.pages.scoring.standings import dynasty_table
from ui.pages.settings.line_up import line_up
from ui.session import Ask, HistoryPage, Option, Page, Session, View
from ui.shared import theme
from ui.view.controls import Style, button, menu_item
from ui.view.nodes import Group, ListItem, LongList
from ui.view.parts import Part, column, hint, icon, notice, spacer
from ui.view.scaffolds import page

_WHAT_COUNTS = msg(
    "A game counts when you save it with exactly these players. You need not follow the turns."
)


class DynastyStandings(HistoryPage):
    identity: str

    def show(self, view: View) -> Group:
        dynasty = cast(Dynasty, self._find(view.session))
        track = (
            view.action(play_again, dynasty.games[-1]) if dynasty.games else view.opening(Setup())
        )
        games = (
            menu_item(
                f"game:{number}",
                msg("Game {number}", number=number),
                game.summary,
                view.opening(view.session.landmarks.saved_game(game.id, False)),
                icon("crown", 28, theme.on_paper(game.winners[0].colour)),
            )
            for number, game in enumerate(dynasty.games, start=1)
        )
        end = view.action(_ask_to_end, dynasty)
        return page(
            view,
            msg("Dynasty"),
            dynasty_table(dynasty),
            *games,
            dynasty.is_under_way and hint(_WHAT_COUNTS),
            dynasty.is_under_way
            and view.session.owns_history
            and button("end", msg("End it"), end, "close", Style.DESTRUCTIVE),
            footer=[
                button("play-again", msg("Follow the turns"), track, "king"),
                button(
                    "score",
                    msg("Score the table"),
                    view.action(begin_game, take_photo),
                    "camera",
                    Style.PRIMARY,
                ),
            ]
            if dynasty.is_under_way
            else (),
        )

    def is_stale(self, session: Session) -> bool:
        return self._find(session) is None

    def _find(self, session: Session) -> Dynasty | None:
        return next((d for d in session.history.dynasties if d.identity == self.identity), None)


class NewDynasty(Page):
    passing = True

    def show(self, view: View) -> Group:
        settings, current = view.session.settings, view.session.history.dynasty
        names = [settings.player(colour).name for colour in settings.players]
        start = view.action(_start, names) if len(names) > 1 else None
        return page(
            view,
            msg("A new dynasty"),
            hint(msg("Three games, and the highest sum wins.")),
            line_up(view),
            current is not None
            and current.is_under_way
            and notice(
                "flag", msg("This ends the dynasty of {names}.", names=all_of(current.names))
            ),
            footer=[button("start", msg("Start the dynasty"), start, "flag", Style.PRIMARY)],
        )


def dynasty_list(view: View) -> Group:
    dynasties = view.session.history.dynasties
    new = button(
        "new-dynasty", msg("A new dynasty"), view.opening(NewDynasty()), "flag", Style.PRIMARY
    )
    listed = LongList(
        id="dynasties",
        action=lambda at: view.navigator.open(DynastyStandings(dynasties[at].identity)),
        count=len(dynasties),
        item=lambda at: _item(dynasties[at]),
        margin=view.margin(),
        topic="dynasties",
    )
    nothing = column(
        hint(msg("Three games, and the highest sum wins."), centred=True), spacer(), pad=24
    )
    return column(
        listed if dynasties else nothing.stretched(), column(new, pad=(view.margin(), 8)), gap=0
    ).stretched()


def about_dynasty(view: View, game: SavedGame, *, just_saved: bool) -> Part:
    """Offer, on a game's page, to have it count for a dynasty or to leave it out."""
    history, may_change = view.session.history, view.session.owns_history or just_saved
    if history.dynasty_counting(game):
        leave_out = view.action(_leave_out, game)
        return may_change and button(
            "leave-out", msg("Leave it out of the dynasty"), leave_out, "minus"
        )
    if history.dynasty_open_to(game):
        return may_change and button(
            "count-it", msg("Count it for the dynasty"), view.action(_admit, game), "flag"
        )
    if not just_saved:
        return None
    if history.dynasty and history.dynasty.is_under_way:
        return hint(history.dynasty.exclusion(game))
    if len(game.finishes) < 2 or not all(can_contend(each.name) for each in game.finishes):
        return None
    return button(
        "begin-dynasty", msg("Make it game 1 of a dynasty"), view.action(_begin_with, game), "flag"
    )


def play_label(dynasty: Dynasty | None) -> str:
    if dynasty and dynasty.is_under_way:
        return msg("Play game {number}", number=len(dynasty.games) + 1)
    return msg("Play again")


def _item(dynasty: Dynasty) -> ListItem:
    ranked = sorted(dynasty.contenders, key=dynasty.place)
    leaders = all_of(each.name for each in dynasty.leaders)
    if dynasty.finished:
        title = plural("{names} wins", "{names} share the win", len(dynasty.leaders), names=leaders)
    elif dynasty.ended:
        title = msg("Ended early")
    else:
        title = msg("Game {number} of {games}", number=len(dynasty.games) + 1, games=GAMES)
    return ListItem(
        title,
        joined(", ", (joined(" ", [each.name, str(each.total)]) for each in ranked)),
        "flag",
        theme.GOOD if dynasty.is_under_way else theme.MUTED,
        remark=day(dynasty.games[-1].played_at) if dynasty.games else "",
    )


def _start(session: Session, names: list[str]) -> None:
    with session.autosave.writing() as store:
        identity = store.dynasties.start(Dynasty.of(names))
    session.autosave.remember(set_up=True)
    session.navigator.replace_page(DynastyStandings(identity))


def _begin_with(session: Session, game: SavedGame) -> None:
    with session.autosave.writing() as store:
        store.dynasties.start(Dynasty.of([each.name for each in game.finishes]), [game])


def _admit(session: Session, game: SavedGame) -> None:
    with session.autosave.writing() as store:
        store.dynasties.admit(game)


def _leave_out(session: Session, game: SavedGame) -> None:
    with session.autosave.writing() as store:
        store.dynasties.leave_out(game)


def _ask_to_end(session: Session, dynasty: Dynasty) -> None:
    def end() -> None:
        session.check_owns_history()
        with session.autosave.writing() as store:
            store.dynasties.end(dynasty)

    option = Option("end-for-good", msg("End it"), end, "close", destructive=True)
    text = msg("Its games stay in the history.")
    session.navigator.open(Ask(msg("End this dynasty?"), text, (option,)))
