"""Two ways to run the command line: in this process, which is quick, and as one of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from tests.helpers import ROOT
from ui.cli import main


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments, stdin="", **environment):
    out, err = (io.TextIOWrapper(io.BytesIO(), write_through=True) for _ in range(2))
    with (
        patch.dict(os.environ, environment),
        patch("sys.argv", ["kingdomino", *map(str, arguments)]),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Done(ended.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def run_json(*arguments, **options):
    done = run(*arguments, "--json", **options)
    return done.status, done.json


def run_process(*arguments, stdin="", python=(), **environment):
    done = subprocess.run(
        [sys.executable, *python, "-m", "ui.cli", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | environment,
    )
    return Done(done.returncode, done.stdout, done.stderr)


def rows(kingdom):
    return [" ".join(line.split()) for line in str(kingdom).splitlines()]
