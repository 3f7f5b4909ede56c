"""Shows how far long work is, on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from ui.cli import words


@contextmanager
def progress(title: str, *, shown: bool = True) -> Iterator[Callable[[float], object]]:
    """Give a function that takes how far the work is, from 0 to 1."""
    if not (shown and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.console import Console  # Late, since few runs show it.
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(words.shown(title), total=1)
        yield lambda fraction: bar.update(task, completed=fraction)


def go_through(steps: Iterable[float], title: str, *, shown: bool = True) -> None:
    """Take the steps of some work, each of which says how far it is."""
    with progress(title, shown=shown) as report:
        for fraction in steps:
            report(fraction)
