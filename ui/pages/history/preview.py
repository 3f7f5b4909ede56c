"""Shows what an import will do, before it does so."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.history.files.merge import Merge
from companion.history.files.news import (
    changed_games_title,
    first_games_title,
    understood_as,
    warnings,
    what_changes,
)
from companion.messages import joined, msg
from ui.session import Option, Sheet, View
from ui.shared import theme
from ui.view.controls import Style, button
from ui.view.nodes import Group, Text
from ui.view.parts import Part, column, heading, hint
from ui.view.scaffolds import sheet

_CHANGES_AT_ONCE = 30


class ImportPreview(Sheet):
    merge: Merge
    options: tuple[Option, ...]
    remarks: tuple[str, ...] = ()
    changes_shown: int = _CHANGES_AT_ONCE

    def show(self, view: View) -> Group:
        def answer(option: Option) -> None:
            view.navigator.close_sheet()
            option.action()

        merge = self.merge
        amiss = [each for source in merge.sources for each in warnings(source)]
        remarks = [each for source in merge.sources for each in source.remarks]
        options = self.options or (Option("ok", msg("OK"), lambda: None),)
        return sheet(
            view,
            msg("What this import does") if merge.adds_anything else msg("Nothing to add"),
            Text(joined("\n", [*merge.news.summary(), *remarks, *self.remarks])),
            bool(amiss) and Text(joined("\n", amiss), colour=theme.FAULT),
            *self._first_games(),
            *self._changes(view),
            *(
                button(
                    each.id,
                    each.label,
                    partial(answer, each),
                    each.icon,
                    Style.PLAIN if at else Style.PRIMARY,
                )
                for at, each in enumerate(options)
            ),
        )

    def _first_games(self) -> Iterator[Part]:
        news = self.merge.news
        if news.first_games:
            yield heading(first_games_title(news))
        for game in news.first_games:
            yield Text(understood_as(game), size=14)

    def _changes(self, view: View) -> Iterator[Part]:
        if changed := self.merge.news.changed:
            yield heading(changed_games_title(self.merge.news))
        for each in changed[: self.changes_shown]:
            yield column(
                Text(each.game.summary, size=14, bold=True), hint(what_changes(each)), gap=0
            )
        if len(changed) > self.changes_shown:
            more = replace(self, changes_shown=self.changes_shown + _CHANGES_AT_ONCE)
            yield button("more", msg("Show more"), view.opening(more))
