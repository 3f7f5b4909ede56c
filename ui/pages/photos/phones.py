"""The QR code that lets phones join the game, and the reminder that they still can."""

from functools import partial

from companion.messages import msg
from ui.session import GameEditor, GamePage, Service, Session, View
from ui.session.ports import PhoneServer
from ui.shared import theme
from ui.view.controls import button, toggle
from ui.view.nodes import Group, Picture, Text
from ui.view.parts import heading, hint, notice, row
from ui.view.scaffolds import staged

_TRUST = msg("Phones may change the history")
_TRUST_MEANS = msg("Delete, rename, import and download.")


class PhoneLink(Service):
    """Lets phones join the window's game, from "Use my phone" until it is stopped."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.server: PhoneServer | None = None
        self._seen = session.open_game.game.entries

    def settle(self) -> None:
        """Have the code give way to the scores when a phone changes them."""
        session, entries = self.session, self.session.open_game.game.entries
        if isinstance(session.navigator.page, JoinCode) and entries not in (self._seen, {}):
            session.return_to_overview(session.open_game)
        self._seen = entries

    def close(self) -> None:
        if self.server:
            self.server.stop()
        self.server, self.session.shared.trusts_guests = None, False


class JoinCode(GamePage):
    passing = True
    server: PhoneServer

    def show(self, view: View) -> Group:
        address, _, token = self.server.url.removesuffix("/").rpartition("/")
        shared = view.session.shared
        trust = partial(setattr, shared, "trusts_guests", not shared.trusts_guests)
        return staged(
            view,
            msg("Use my phone"),
            Picture(self.server.qr_code()),
            heading(msg("Scan this with the phone's camera"), centred=True),
            hint(msg("It must be on the same Wi-Fi. Or type this into its browser:"), centred=True),
            Text(f"{address}/\n{token}/", size=13, centred=True),
            toggle("trust", _TRUST, _TRUST_MEANS, trust, on=shared.trusts_guests),
            footer=[button("stop", msg("Stop"), PhoneLink.of(view.session).close, "close")],
        )

    def is_stale(self, session: Session) -> bool:
        return PhoneLink.of(session).server is not self.server


def can_use_phone(session: Session, editor: GameEditor) -> bool:
    return session.platform.serve is not None and editor is session.open_game


def use_phone(session: Session) -> None:
    link, serve = PhoneLink.of(session), session.platform.serve
    link.server = link.server or (serve and serve(session.shared, session.post))
    if link.server:
        session.navigator.open(JoinCode(session.open_game, link.server))


def phone_notice(view: View, editor: GameEditor) -> Group | None:
    link = PhoneLink.of(view.session)
    if not link.server or not can_use_phone(view.session, editor):
        return None
    show = button("show-code", msg("Show the code"), view.action(use_phone))
    stop = button("stop-phone", msg("Stop"), link.close)
    words = msg("Phones on this Wi-Fi can join the game.")
    return notice("phone", words, row(show, stop, align="fill"), colour=theme.TABLE)
