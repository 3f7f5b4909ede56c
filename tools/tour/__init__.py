"""A walk through every screen of the app, stopping at each."""

from collections.abc import Iterator
from pathlib import Path

from tools.driver import Driver
from tools.tour import drafts, expansions, history, photos, scores


def tour(app: Driver, pictures: Path) -> Iterator[str]:
    """Yield the name of each stop. The app's data must be new.

    `pictures` is the user's folder of pictures, which `make_photos` has filled.
    """
    game, navigator = app.session.game, app.session.navigator
    yield "home"
    for part in (
        photos.capture,
        photos.review,
        scores.scoring,
        scores.by_hand,
        scores.placing,
        drafts.watching,
        drafts.draft,
        history.people,
        history.games,
        expansions.giants_and_queens,
        expansions.court,
        expansions.royal_wedding,
    ):
        yield from part(app, pictures)
        app.session.perform(lambda: game.editor.reset(game.fresh_table()))
        app.catch_up()
        while navigator.pages[1:] or navigator.sheet:
            app.press_back()
