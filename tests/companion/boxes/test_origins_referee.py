"""Origins on random tables, against a referee who tries everything and shares no code with it."""

from itertools import permutations, product

from hypothesis import given
from hypothesis import strategies as st

from companion import Rules, box_named, judge, parse_entries

CELLS = [cell for cell in product(range(4), repeat=2) if cell != (1, 1)]
PAYS = {"hunter": {"G": 3}, "fishing-child": {"L": 3}, "gatherer": {"J": 4}, "sculptor": {"Q": 5}}
PAYS["painter"] = dict.fromkeys("GLJQ", 2)
CAVEMEN = [f"[{name}]" for name in (*PAYS, "fire-lady", "shaman")]
CAVEMEN += [f"[warrior-{strength}]" for strength in (1, 1, 2, 2, 3)]
TOTEMS = {"G": 3, "L": 4, "J": 5, "Q": 6}
FIRES = ["+1", "+2", "+3"]


def squares(tokens):
    """Each is a letter, a digit and a token, which is on a square that can take it."""
    bare = [(t, 0, each) for t in "DGLJQ" for each in ("", *tokens) if (t, each) != ("D", "*")]
    printed = [(t, fires, "") for t in "DGLJQ" for fires in (1, 2)]
    return st.sampled_from(bare) | st.sampled_from(printed + [("V", n, "") for n in (1, 2, 3)] * 3)


def kingdoms(tokens):
    return st.dictionaries(st.sampled_from(CELLS), squares(tokens), min_size=6)


def written(kingdom):
    faces = {cell: "".join(map(str, square)) for cell, square in kingdom.items()} | {(1, 1): "C"}
    return " / ".join(" ".join(faces.get((r, c), ".") for c in range(4)) for r in range(4))


def judged(table, mode):
    text = "\n\n".join(f"P{at}: {written(kingdom)}" for at, kingdom in enumerate(table))
    result = judge(parse_entries(text), Rules(box=box_named(mode), size=5))
    return sorted(result.standings, key=lambda each: each.name)


def distance(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def group(start, cells):
    found = {start}
    for _, cell in product(cells, repeat=2):
        if any(abs(cell[0] - r) + abs(cell[1] - c) == 1 for r, c in found):
            found.add(cell)
    return found


def fires(square):
    letter, digit, token = square
    return 0 if letter == "V" else digit + (int(token) if token in FIRES else 0)


def land_points(kingdom):
    """Each square scores the fires of its territory."""
    return sum(
        fires(kingdom[other])
        for cell, (letter, _, _) in kingdom.items()
        for other in group(cell, [c for c in kingdom if kingdom[c][0] == letter])
    )


def caveman_points(kingdom):
    warriors = {c: int(token[-2]) for c, (_, _, token) in kingdom.items() if "warrior" in token}
    points = sum(warriors[other] for cell in warriors for other in group(cell, warriors))
    for home, near in permutations(kingdom, 2):
        name, (letter, _, token) = kingdom[home][2].strip("[]"), kingdom[near]
        if distance(home, near) == 1:
            points += PAYS.get(name, {}).get(letter, 0) * (token == "*")
            points += fires(kingdom[near]) * (name == "fire-lady")
            points += 2 * (name == "shaman" and token in CAVEMEN)
    return points


def can_have_been_thrown(kingdom):
    for craters, reach in ((1, 3), (2, 2), (3, 1)):
        tokens = [cell for cell in kingdom if kingdom[cell][2] == f"+{craters}"]
        volcanoes = [cell for cell in kingdom if kingdom[cell][:2] == ("V", craters)]
        if len(tokens) > {1: 5, 2: 4, 3: 1}[craters] or not any(
            all(distance(*pair) <= reach for pair in zip(tokens, sources, strict=True))
            for sources in permutations(volcanoes, len(tokens))
        ):
            return False
    return True


@given(kingdoms(FIRES))
def test_discovery_mode(kingdom):
    assert judged([kingdom], "origins")[0].score.total == land_points(kingdom)


@given(st.lists(kingdoms(["*"] * 6 + FIRES), min_size=2, max_size=4))
def test_totem_mode(table):
    counts = [{t: list(k.values()).count((t, 0, "*")) for t in TOTEMS} for k in table]
    for kingdom, own, standing in zip(table, counts, judged(table, "totem"), strict=True):
        rivals = [each for each in counts if each is not own]
        totems = sum(TOTEMS[t] for t in TOTEMS if all(own[t] > each[t] for each in rivals))
        assert standing.score.total == land_points(kingdom) + sum(own.values()) + totems


@given(kingdoms(["*"] * 12 + FIRES + CAVEMEN))
def test_tribe_mode(kingdom):
    total = land_points(kingdom) + caveman_points(kingdom)
    assert judged([kingdom], "tribe")[0].score.total == total


@given(st.data())
def test_where_the_fires_came_from(data):
    craters = data.draw(st.sampled_from([1, 2, 2, 3]))
    faces = [("V", craters, ""), ("V", 2, ""), ("D", 0, f"+{craters}"), ("D", 0, "")]
    kingdom = data.draw(st.dictionaries(st.sampled_from(CELLS), st.sampled_from(faces), min_size=4))
    problems = judged([kingdom], "origins")[0].problems
    assert all(each.kind != "token" for each in problems) == can_have_been_thrown(kingdom)
