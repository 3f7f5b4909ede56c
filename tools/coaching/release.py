"""The hints of an earlier commit, as a player. They run in a process of their own."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from companion import Kingdom, Rules
from companion.coach.hint.from_table import TurnClues
from companion.notation.faces import parse_face
from tools.coaching.match import Agent

_ROOT = Path(__file__).parents[2]
_ANSWER_EACH_LINE = """
import json, sys
from click.testing import CliRunner
from ui.cli.commands.hint import hint
for line in sys.stdin:
    arguments, table = json.loads(line)
    print(json.dumps(json.loads(CliRunner().invoke(hint, arguments, table).stdout)), flush=True)
"""


@contextmanager
def earlier_hints(commit: str, rules: Rules, seconds: float) -> Iterator[Agent]:
    """It is asked through its command line, which every release keeps."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "source.tar")
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=_ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        command, pipe = [sys.executable, "-c", _ANSWER_EACH_LINE], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as process:

            def move(kingdoms: Sequence[Kingdom], turn: TurnClues) -> tuple[Kingdom, int | None]:
                assert process.stdin
                assert process.stdout
                table = "\n".join(f"P{at}:\n{own}\n" for at, own in enumerate(kingdoms))
                question = _arguments(turn, rules, seconds), table
                print(json.dumps(question), file=process.stdin, flush=True)
                answer = json.loads(process.stdout.readline())
                laid = {(r, c): parse_face(face) for r, c, face in answer["placement"] or ()}
                kingdom = Kingdom.from_cells({**kingdoms[turn.player].filled, **laid})
                return kingdom, answer["slot"] and answer["slot"] - 1

            yield move


def _arguments(turn: TurnClues, rules: Rules, seconds: float) -> list[str]:
    slots = list(enumerate(domino.label for domino in turn.line))
    options = {
        "--seconds": [str(seconds)],
        "--size": [str(rules.side)],
        "--kingdom": [str(turn.player + 1)],
        "--domino": [turn.domino.label] if turn.domino else [],
        "--line": [label for at, label in slots if at not in turn.owners],
        "--taken": [f"{turn.owners[at] + 1}:{label}" for at, label in slots if at in turn.owners],
        "--held": [f"{player + 1}:{own.label}" for player, own in turn.later if own],
        "--gone": [domino.label for domino in turn.gone],
    }
    given = (f"{name}={','.join(values)}" for name, values in options.items() if values)
    return ["-", "--json", *given, *(f"--{bonus}" for bonus in rules.bonuses)]
