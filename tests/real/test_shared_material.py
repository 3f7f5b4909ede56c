"""Against real photos and other apps' cases, which may not be copied into this project."""

import json
import re
from collections import Counter

import pytest

from companion import (
    AGE_OF_GIANTS,
    QUEENDOMINO,
    Entry,
    Rules,
    find_moves,
    parse_domino,
    parse_kingdom,
)
from models.training.scenes.castles import ORIGINAL, REDRAWN, stand_castle
from models.training.scenes.laying import Scene
from models.training.scenes.layouts import Laid
from models.training.scenes.materials import load_materials
from models.training.scenes.random import SceneRandom
from models.training.scenes.retouch import brick_start, grassy_start
from models.training.scenes.stage import Camera
from tests.helpers import ROOT, game, kinds, rotations, standing
from tests.ui.cli.shell import run, run_json
from tools.drawing.draw_samples import draw_table
from vision import Concern, Obstacle, Photo, Reader, load_photo
from vision.geometry import similarity

SHARED = ROOT.parent / "shared"
pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="there is no ../shared folder")


def load(name):
    return json.loads((SHARED / name).read_text(encoding="utf-8")) if SHARED.is_dir() else []


@pytest.fixture(scope="module")
def materials():
    return load_materials(SHARED / "photos")


def as_text(rows):
    return " / ".join(rows)


LABELS = [
    pytest.param(kingdom, id=photo["file"])
    for folder in ("train", "check")
    for photo in load(f"photos/{folder}/labels.json")
    for kingdom in photo["kingdoms"]
]


@pytest.mark.parametrize("case", load("peer_cases.json"), ids=lambda case: case["id"])
def test_peer_case(case):
    options, kingdoms = dict(case["options"]), [as_text(rows) for rows in case["kingdoms"]]
    options["add_ons"] = (AGE_OF_GIANTS,) if options.pop("giants", False) else ()
    if case["kind"] == "moves":
        domino = parse_domino(str(options.pop("domino")))
        choices = find_moves(Entry(parse_kingdom(kingdoms[0])), domino, Rules(**options))
        found = {"must_discard": choices.must_discard, "count": len(choices.moves)}
    else:
        standings = game(*kingdoms, **options).standings
        found = {
            "totals": [standing.score.total for standing in standings],
            "places": [standing.place for standing in standings],
            "legal": all(standing.legal for standing in standings),
        }
    assert {key: found[key] for key in case["expected"]} == case["expected"]


@pytest.mark.parametrize("label", LABELS)
def test_labelled_kingdom(label):
    result = standing(as_text(label["rows"]))
    assert result.score.total == label["score"]
    assert ("connection" not in kinds(result)) == label["connected"]


@pytest.mark.parametrize(
    ("rules", "sets"),
    [
        (Rules(), {"base"}),
        (Rules(add_ons=(AGE_OF_GIANTS,)), {"base", "giants"}),
        (Rules(box=QUEENDOMINO), {"queendomino"}),
        (Rules(add_ons=(AGE_OF_GIANTS,), box=QUEENDOMINO), {"queendomino", "giants"}),
    ],
)
def test_the_deck_matches_the_list(rules, sets):
    rows = (line.split(",") for line in (SHARED / "dominoes.csv").read_text().splitlines())
    listed = Counter((number, f"{a} {b}") for name, number, a, b, _ in rows if name in sets)
    assert Counter((domino.label, str(domino)) for domino in rules.deck) == listed


def test_a_real_photo_gets_its_score():
    (reading,) = Reader().read(load_photo((SHARED / "photos/check/grey-table-1.jpg").read_bytes()))
    assert (standing(reading.kingdom).score.total, reading.sure) == (45, True)


def test_a_small_kingdom_beside_a_large_one_is_read():
    photo = load_photo((SHARED / "faults/large-and-small-kingdom.jpg").read_bytes())
    assert [reading.sure for reading in Reader().read(photo)] == [True, True]


@pytest.mark.parametrize("colour", ["blue", "green", "pink", "yellow"])
@pytest.mark.parametrize("printing", ["scanned", "redrawn"])
def test_a_standing_castle_gets_the_colour_of_its_roofs(materials, printing, colour):
    """The original's stands on the grassy start square, which has no colour of its own."""
    random, box = SceneRandom(1), getattr(materials, printing)
    stage = draw_table([], Camera((900, 700), 100, 12, tilt=0.8, turn=0.3), random)
    scene, start = (
        Scene(stage, random, materials),
        next(s for s in box.starts if s.colour == colour),
    )
    layout = [Laid(box.dominoes[18], (0, 1), (0, 2)), Laid(box.dominoes[13], (1, 0), (1, 1))]
    if printing == "redrawn":
        ground, picture, design = brick_start(start.art, random), start.art, REDRAWN
    else:
        ground = grassy_start(box.dominoes[10][0].art, random)
        picture, design = materials.walls[colour], ORIGINAL
    scene.lay_kingdom(layout, start.showing(ground), similarity())
    stand_castle(stage, similarity(), picture, start.colour, SceneRandom(2), design)
    (reading,) = Reader().read(Photo(stage.image, (900, 700)))
    assert reading.kingdom == parse_kingdom("C W1 F0 / W0 L0 .")
    like_its_walls = (printing, colour) == ("scanned", "yellow")
    assert reading.colour == colour or (like_its_walls and reading.colour is None)


def test_the_picture_on_the_box_is_no_kingdom():
    photo = load_photo((SHARED / "photos/check-more/redrawn-box.jpg").read_bytes())
    assert Reader().read(photo) == []


def test_a_real_queendomino_kingdom_is_read_with_its_rules_and_noticed_without():
    photo = load_photo((SHARED / "photos/queendomino/kingdom.jpg").read_bytes())
    described = (SHARED / "photos/README.md").read_text(encoding="utf-8")
    truth = re.search(r"kingdom.jpg`, model-labelled:\s*`(.*)`", described)[1]
    (reading,) = Reader().read(photo, Rules(box=QUEENDOMINO))
    wrong = min(
        sum(reading.kingdom[cell] != face for cell, face in turned.filled.items())
        for turned in rotations(parse_kingdom(truth))
    )
    assert wrong <= (0 if reading.sure else 2)
    figures = [cell for cell, each in reading.obstacles.items() if each is Obstacle.FIGURE]
    assert sorted(str(reading.kingdom[cell]) for cell in figures) == ["F0", "L0"], "tower, knight"
    assert [each.concerns[0] for each in Reader().read(photo)] == [Concern.TOWNS]


@pytest.mark.parametrize(
    ("photo", "order", "round_"),
    [
        ("check-more/four-players", "Pink Green Blue Yellow", 4),
        ("redrawn-edition", "Green Pink Blue Yellow", 10),
    ],
)
def test_a_real_line_gives_the_next_round(photo, order, round_):
    run("draft", "new", "Blue", "Green", "Pink", "Yellow")
    scan = "draft", "scan", SHARED / f"photos/{photo}.jpg"
    assert f"--round {round_ - 1}." in run(*scan).err, "it asks, and suggests the right round"
    status, shown = run_json(*scan, "--round", round_ - 1)
    assert (status, shown["order"], shown["round"]) == (0, order.split(), round_)
