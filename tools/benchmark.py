"""Measurements: `./run benchmark photo [PHOTO]`, `doubt PHOTOS`, `rules` and `app`."""

import click

from tools.benchmark_app import app
from tools.benchmark_doubt import doubt
from tools.benchmark_photo import photo
from tools.benchmark_rules import rules

benchmark = click.Group(
    commands=[photo, doubt, rules, app], help="Measure time, memory and the honesty of doubts."
)

if __name__ == "__main__":
    benchmark(prog_name="./run benchmark")
