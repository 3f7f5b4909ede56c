"""The QR code that lets phones join the game, and the reminder that they still can."""

from functools import partial

from companion.messages import msg
from ui.screens.context import View
from ui.shared import theme
from ui.state.actions.photos import PhotoActions
from ui.state.ports import PhoneServer
from ui.state.table.editor import TableEditor
from ui.view.boxes import notice, row
from ui.view.controls import button
from ui.view.nodes import Action, Box, Picture, Text
from ui.view.scaffolds import staged
from ui.view.text import heading, hint


def phone(view: View, server: PhoneServer, stop: Action) -> Box:
    address, _, token = server.url.removesuffix("/").rpartition("/")
    return staged(
        view,
        msg("Use my phone"),
        Picture(server.qr_code()),
        heading(msg("Scan this with the phone's camera"), centred=True),
        hint(msg("It must be on the same Wi-Fi. Or type this into its browser:"), centred=True),
        Text(f"{address}/\n{token}/", size=13, centred=True),
        footer=[button("stop", msg("Stop"), stop, "close")],
    )


def phone_notice(photos: PhotoActions, editor: TableEditor) -> Box | None:
    if not photos.phone.server or not photos.can_use_phone(editor):
        return None
    show = button("show-code", msg("Show the code"), partial(photos.use_phone, editor))
    stop = button("stop-phone", msg("Stop"), photos.phone.stop)
    words = msg("Phones on this Wi-Fi can join the game.")
    return notice("phone", words, row(show, stop, align="fill"), colour=theme.TABLE)
