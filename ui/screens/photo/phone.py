"""The QR code that makes a phone the camera."""

from companion.messages import msg
from ui.screens.context import View
from ui.state.ports import PhoneServer
from ui.view.controls import button
from ui.view.nodes import Box, Picture, Text
from ui.view.scaffolds import staged
from ui.view.text import heading, hint


def phone(view: View, server: PhoneServer) -> Box:
    address, _, token = server.url.removesuffix("/").rpartition("/")
    return staged(
        view,
        msg("Use my phone"),
        Picture(server.qr_code()),
        heading(msg("Scan this with the phone's camera"), centred=True),
        hint(msg("It must be on the same Wi-Fi. Or type this into its browser:"), centred=True),
        Text(f"{address}/\n{token}/", size=13, centred=True),
        footer=[button("stop", msg("Stop"), view.back, "close")],
    )
