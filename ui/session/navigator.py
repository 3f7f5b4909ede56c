"""The pages that are open, from the first to the one in view."""

from dataclasses import replace
from typing import Any

from ui.session.places import Page, Sheet


class Navigator:
    def __init__(self, home: Page) -> None:
        self.pages = [home]
        self.sheet: Sheet | None = None
        self.toast_text: str | None = None
        self.visits = 0
        """How often the user was sent to see the top of a page."""

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def open(self, place: Page | Sheet) -> None:
        """Show a sheet over the page, or a further page."""
        if isinstance(place, Sheet):
            self.sheet = place
        else:
            self.sheet = None
            self.pages.append(place)

    def replace_page(self, page: Page) -> None:
        self.sheet = None
        self.pages[-1] = page

    def choose(self, **choices: Any) -> None:
        """Change what is chosen on the page in view."""
        self.pages[-1] = replace(self.page, **choices)

    def return_to(self, page: Page) -> None:
        """Go back to a page if it is open. Else open it, in place of any passing ones."""
        if open_ := [at for at, other in enumerate(self.pages) if other.is_same_place(page)]:
            del self.pages[open_[-1] + 1 :]
            self.sheet = None
            return
        while self.page.passing:
            self.pages.pop()
        self.open(page)

    def go_home(self) -> None:
        self.return_to(self.pages[0])

    def return_from(self, kind: type[Page]) -> None:
        """Close the page in view, if it is of that kind."""
        if isinstance(self.page, kind):
            self.pages.pop()

    def back(self) -> bool:
        """Close the sheet or else the page. False if there is nowhere to go back to."""
        if self.sheet:
            self.sheet = None
        elif len(self.pages) > 1:
            self.pages.pop()
        else:
            return False
        return True

    def close_sheet(self) -> None:
        self.sheet = None

    def toast(self, message: str | None) -> None:
        """Show a remark that needs no answer, until the next action."""
        self.toast_text = message
