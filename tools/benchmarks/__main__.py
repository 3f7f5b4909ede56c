"""Measurements: `./run benchmark --help` lists them."""

import click

from tools.benchmarks.app import app
from tools.benchmarks.browser import browser
from tools.benchmarks.coach import hints, reviews
from tools.benchmarks.doubt import doubt
from tools.benchmarks.history import history
from tools.benchmarks.photo import photo
from tools.benchmarks.rules import rules
from tools.benchmarks.tokens import tokens
from tools.benchmarks.watching import watching

benchmark = click.Group(
    commands=[photo, doubt, tokens, rules, app, history, watching, hints, reviews, browser],
    help="Measure time, memory, the honesty of doubts and the strength of the coach.",
)

if __name__ == "__main__":
    benchmark(prog_name="./run benchmark")
