"""Sends games to others: as a small file for their history, or as a link to BG Stats."""

from collections.abc import Sequence
from functools import partial
from typing import BinaryIO

from companion.history.files import parcel
from companion.history.game import now
from companion.history.standings import Period
from companion.history.tables.selection import Selection
from companion.messages import msg
from ui.pages.common.backups import store_for_a_job
from ui.pages.common.long_work import LongWork
from ui.pages.common.saving import NOT_SAVED, saving, share_saved
from ui.session import Ask, Option, Session, Sheet, View
from ui.session.ports import Destination, Job
from ui.view.controls import Style, button
from ui.view.files import link_button
from ui.view.nodes import Group, Text
from ui.view.scaffolds import sheet


def send_games(session: Session, game_ids: Sequence[int]) -> None:
    session.check_owns_history()
    store = store_for_a_job(session)

    async def write(file: BinaryIO, _job: Job) -> None:
        file.write(parcel.write(store, Selection(store.database, game_ids)))

    work = saving(session, Destination.DOWNLOADS, "kingdomino-games", parcel.SUFFIX, write)
    LongWork.of(session).start(msg("Exporting"), work, partial(share_saved, session), NOT_SAVED)


def tonights_games(session: Session) -> Sequence[int]:
    return session.history.select(None, None, Period.TONIGHT.start(now())).ids


def offer_to_send(session: Session, game_id: int) -> None:
    options = [
        Option("send-game", msg("Send this game"), partial(send_games, session, [game_id]), "send")
    ]
    if game_id in (tonight := tonights_games(session)) and len(tonight) > 1:
        label = msg("Send tonight's {count} games", count=len(tonight))
        options.append(Option("send-tonight", label, partial(send_games, session, tonight), "send"))
    text = msg("You get a small file to share. Whoever imports it under History has the game too.")
    session.navigator.open(Ask(msg("Send to the other players"), text, tuple(options)))


class SendToBgStats(Sheet):
    link: str

    def show(self, view: View) -> Group:
        open_link = view.session.platform.open_link

        def send() -> None:
            view.back()
            if open_link:
                open_link(self.link)

        look = button("open-link", msg("Open BG Stats"), send, "send", Style.PRIMARY)
        words = msg("This opens a link to BG Stats, which holds the names, scores, date and note.")
        opener = look if open_link else link_button(look, self.link)
        return sheet(view, msg("Send to BG Stats?"), Text(words), opener)
