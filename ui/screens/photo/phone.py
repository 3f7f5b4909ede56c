"""The QR code that makes a phone the camera."""

import io

from ui.app.widgets.boxes import Box
from ui.app.widgets.buttons import button
from ui.app.widgets.paint import Glyph, photo_texture
from ui.app.widgets.text import Text, heading, hint
from ui.state import pages
from ui.view.scaffolds import View, staged


def phone(view: View, _here: pages.Phone) -> Box:
    server = view.session.phone.server
    assert server  # The page is closed when there is none.
    server.code.save(picture := io.BytesIO(), "png", scale=16, border=3)
    address, _, token = server.url.removesuffix("/").rpartition("/")
    return staged(
        view,
        "Use my phone",
        Glyph(photo_texture(picture.getvalue(), "png")),
        heading("Scan this with the phone's camera", centred=True),
        hint("It must be on the same Wi-Fi. Or type this into its browser:", centred=True),
        Text(f"{address}/\n{token}/", size=13, centred=True),
        footer=[button("Stop", view.navigator.back, "close")],
    )
