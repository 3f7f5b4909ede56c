"""Measurements: `./run benchmark --help` lists them."""

import click

from tools.benchmarks.app import app
from tools.benchmarks.browser import browser
from tools.benchmarks.doubt import doubt
from tools.benchmarks.history import history
from tools.benchmarks.photo import photo
from tools.benchmarks.rules import rules
from tools.benchmarks.watching import watching

benchmark = click.Group(
    commands=[photo, doubt, rules, app, history, watching, browser],
    help="Measure time, memory and the honesty of doubts.",
)

if __name__ == "__main__":
    benchmark(prog_name="./run benchmark")
