"""Time and memory: `./run benchmark photo [PHOTO]`, `rules` and `app`."""

import click

from tools.benchmark_app import app
from tools.benchmark_photo import photo
from tools.benchmark_rules import rules

benchmark = click.Group(commands=[photo, rules, app], help="Measure time and memory.")

if __name__ == "__main__":
    benchmark(prog_name="./run benchmark")
