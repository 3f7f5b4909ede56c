import io
from pathlib import Path

from companion import Entry, Kingdom, Rules, judge, parse_entries, parse_kingdom

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
SAMPLE = FIXTURES / "table.jpg"
BLUE, PINK = (entry.kingdom for entry in parse_entries((FIXTURES / "table.txt").read_bytes()))


def game(*kingdoms, **rules):
    entries = [Entry(parse_kingdom(k) if isinstance(k, str) else k) for k in kingdoms]
    return judge(entries, Rules(**rules))


def standing(kingdom, **rules):
    return game(kingdom, **rules).standings[0]


def kinds(result):
    return [problem.kind for problem in result.problems]


def turned(kingdom):
    return Kingdom(tuple(zip(*kingdom.rows[::-1], strict=True)))


def mirrored(kingdom):
    return Kingdom(tuple(row[::-1] for row in kingdom.rows))


def rotations(kingdom):
    return [kingdom, turned(kingdom), turned(turned(kingdom)), turned(turned(turned(kingdom)))]


def encoded(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()
