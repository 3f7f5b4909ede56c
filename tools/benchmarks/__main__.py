"""Measurements: `./run benchmark --help` lists them."""

import click

from tools.benchmarks.app import app
from tools.benchmarks.browser import browser
from tools.benchmarks.coach import duel, hints, levels, reviews
from tools.benchmarks.doubt import doubt
from tools.benchmarks.history import history
from tools.benchmarks.iphone import iphone
from tools.benchmarks.misreads import misreads
from tools.benchmarks.photo import photo
from tools.benchmarks.rules import rules
from tools.benchmarks.teaching import teaching
from tools.benchmarks.tokens import tokens
from tools.benchmarks.watching import sloppy, watching

benchmark = click.Group(
    commands=[
        photo,
        doubt,
        teaching,
        misreads,
        tokens,
        rules,
        app,
        history,
        watching,
        sloppy,
        hints,
        duel,
        levels,
        reviews,
        browser,
        iphone,
    ],
    help="Measure time, memory, the honesty of doubts and the strength of the coach.",
)

if __name__ == "__main__":
    benchmark(prog_name="./run benchmark")
