"""What a saved game has been, and the way back to any of that."""

from companion.history.versions.past import PastVersion
from companion.messages import joined, msg, paragraph
from ui.session import HistoryPage, Session, View
from ui.shared import theme
from ui.shared.wording import version_title
from ui.view.controls import Style, button
from ui.view.nodes import Group, Text
from ui.view.parts import Part, card, heading, hint, notice
from ui.view.scaffolds import page

_MOST_SHOWN = 50
_DISPUTED = msg("This game was changed on two devices. Which version is right?")


class GameVersions(HistoryPage):
    game_id: int

    def show(self, view: View) -> Group:
        past = view.session.history.past(self.game_id)
        is_disputed = any(each.is_rival for each in past)

        def version_card(at: int, version: PastVersion) -> Group:
            game, use = version.game, view.action(self._use, version)
            label = msg("Use this version") if version.is_rival else msg("Go back to this version")
            offer = button(f"use:{at}", label, use, "undo") if game or version.is_rival else None
            if at == 0:
                offer = (
                    button("keep", msg("Keep this version"), use, "check") if is_disputed else None
                )
            return card(
                heading(version_title(version)),
                at == 0 and Text(msg("This version counts."), bold=True, colour=theme.GOOD),
                version.is_rival
                and Text(msg("This is the other change. It does not count."), bold=True),
                bool(version.changes) and Text(paragraph(*version.changes)),
                game is not None and hint(joined(" · ", filter(None, [game.summary, game.note]))),
                view.session.owns_history and offer,
                gap=6,
            )

        # The first is always within reach, however many came after it.
        numbered = list(enumerate(past))
        numbered = [*numbered[:-1][: _MOST_SHOWN - 1], *numbered[-1:]]
        return page(
            view,
            msg("Versions"),
            is_disputed and notice("question", _DISPUTED),
            *(version_card(at, version) for at, version in numbered),
        )

    def is_stale(self, session: Session) -> bool:
        return not session.history.past(self.game_id)

    def _use(self, session: Session, version: PastVersion) -> None:
        session.check_owns_history()
        with session.autosave.writing() as store:
            store.games.restore(self.game_id, version.id)
        session.navigator.back()
        session.navigator.toast(msg("That version counts now."))


def about_changes(view: View, game_id: int) -> Part:
    """Say on a game's page that it was changed, when, and from what."""
    past = view.session.history.past(game_id)
    if len(past) < 2:
        return None
    open_versions = view.opening(GameVersions(game_id))
    if any(each.is_rival for each in past):
        choose = button("versions", msg("Compare them"), open_versions, style=Style.PRIMARY)
        return notice("question", _DISPUTED, choose)
    return card(
        Text(version_title(past[0]), bold=True),
        hint(paragraph(*past[0].changes)),
        button("versions", msg("Earlier versions"), open_versions, "undo"),
        gap=6,
    )
