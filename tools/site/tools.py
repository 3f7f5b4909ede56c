"""Runs the programs that the build needs."""

import shutil
import subprocess
import sys
from pathlib import Path

import click

ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "node_modules"


def node(*arguments: object) -> None:
    _run(shutil.which("node") or "node", *arguments)


def pip(*arguments: object) -> None:
    _run(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def _run(*command: object) -> None:
    done = subprocess.run(list(map(str, command)), cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"The build failed:\n{done.stderr[-2000:].strip()}")
