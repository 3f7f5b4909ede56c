"""How well hands-free tracking follows generated videos of whole games."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import cv2

from companion import InputError, Kingdom
from companion.coroutines import at_once
from companion.draft.log import Draft
from companion.draft.watching.follow import follow
from companion.draft.watching.news import round_question
from companion.draft.watching.sighting import Sighting
from companion.game.looks import final_looks
from models.training.scenes.materials import load_materials
from tools.filming.film import FRAMES_A_SECOND, Film
from tools.filming.script import Moment, new_draft, play, start_of
from tools.filming.sloppy import GAMES, TAKE_BACKS, Finding, filmed_sloppily, sloppy_game
from tools.filming.verdicts import misrecorded, recorded_picks, same_kingdom, wrong_picks
from tools.filming.views import sighting
from tools.site.build import build
from tools.site.host import static_host
from ui.platform.desktop.video import frames_of
from vision import Photo, Reader
from vision.pipeline import Pipeline
from vision.sightings import Watch, sighting_of

_STRAY_TAPS = 0.04
"""The chance of one after each reading."""
_materials = cache(load_materials)


@click.command()
@click.argument("photos", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--games", default=20, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=1, show_default=True, help="That of the first game.")
@click.option("--browser", is_flag=True, help="Instead, play that one game to Chromium's camera.")
@click.option(
    "--sloppy",
    "careless",
    is_flag=True,
    help="With wrong taps, picks taken back and missed rounds.",
)
def watching(photos: Path | None, games: int, seed: int, browser: bool, careless: bool) -> None:
    """Picks, questions and rulings. PHOTOS holds the real art; without it, ours is used."""
    if browser:
        click.echo(_in_words(_watch_in_browser(photos, seed)))
        return
    total, seeds = Counter[str](), range(seed, seed + games)
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        tallies = pool.map(partial(_watch_sloppy_game if careless else watch_game, photos), seeds)
        for number, tally in zip(seeds, tallies, strict=True):
            click.echo(f"{number:>4}  {_in_words(tally)}")
            total.update(tally)
    click.echo()
    for name, count in total.items():
        click.echo(f"{name:<34}{count:7}")
    click.echo(f"{'followed unaided':<34}{total['picks followed'] / total['picks']:7.1%}")


@click.command()
@click.option("--games", default=2000, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=1, show_default=True, help="That of the first game.")
def sloppy(games: int, seed: int) -> None:
    """The tracker with careless players and a faultless reader, without any picture."""
    total = Counter[str]()
    with ProcessPoolExecutor() as pool:
        seeds = range(seed, seed + games)
        for number, tally in zip(seeds, pool.map(sloppy_game, seeds, chunksize=10), strict=True):
            total.update(tally)
            if findings := [each for each in Finding if tally[each]]:
                click.echo(f"{number:>6}  {', '.join(findings)}")
    for name in dict.fromkeys([*(each for each in total if each not in [*Finding]), *Finding]):
        click.echo(f"{name:<34}{total[name]:7}")


def _watch_sloppy_game(photos: Path | None, seed: int) -> dict[str, int]:
    """Nobody answers a question. Now and then someone taps any slot, and may undo that."""
    random = Random(seed)
    moments = play(new_draft(*GAMES[seed % len(GAMES)]), random, take_backs=TAKE_BACKS)
    film = Film(filmed_sloppily(moments, random), seed, _materials(photos) if photos else None)
    draft, truth, watch, rulings = moments[0].draft, moments[-1].draft, Watch(Pipeline()), set()
    lines_alone = random.sample(range(1, truth.position.schedule.rounds + 1), 2)
    for count, (_, frame) in enumerate(film.frames()):
        if not (view := at_once(watch.look(frame, count / FRAMES_A_SECOND, draft.rules))):
            continue
        seen = view.sighting
        if draft.position.turn_round in lines_alone:
            seen = Sighting(seen.lines)
        with suppress(InputError):  # The line is out of sight.
            draft = follow(draft, seen, live=True).draft
        rulings.update(draft.rulings)
        if draft.position.free_slots and random.random() < _STRAY_TAPS:
            tapped = draft.pick(random.choice(draft.position.free_slots))
            draft = tapped.undo() if random.random() < 1 / 3 else tapped
    picked = [slot for slot in draft.position.slots if slot.king is not None]
    wrong = len(set(wrong_picks(draft, truth)))
    return {
        "picks": len(recorded_picks(truth)),
        "picks followed": len(picked) - wrong,
        "of those, in a guessed slot": sum(slot.is_guess for slot in picked),
        "wrong, with a question open": wrong if round_question(draft) else 0,
        "wrong, without a question": 0 if round_question(draft) else wrong,
        "false rulings": len(rulings),
    }


def watch_game(photos: Path | None, seed: int) -> dict[str, int]:
    film, watch = _film(photos, seed), Watch(Pipeline())
    drafts, frames, readings, questions = [film.moments[0].draft], 0, 0, 0
    with TemporaryDirectory() as folder:
        film.save(video := Path(folder, "game.avi"))
        for second, frame in frames_of(str(video)):
            frames += 1
            if view := at_once(watch.look(frame, second, drafts[0].rules)):
                readings += 1
                with suppress(InputError):  # The line is out of sight.
                    draft, question = follow(drafts[-1], view.sighting, live=True)
                    drafts.append(draft)
                    questions += bool(question)
    counts = {"frames": frames, "frames read": readings, "readings with a question": questions}
    return _verdict(drafts, film.moments[-1]) | counts | _by_photos(film)


def _watch_in_browser(photos: Path | None, seed: int) -> dict[str, int]:
    # Late, since only the tests' packages have Playwright.
    from playwright.sync_api import sync_playwright

    from tools.filming.in_chromium import watch_in_chromium

    film = _film(photos, seed)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"))
        with static_host(site) as host:
            draft, errors = watch_in_chromium(playwright, host.url, film, Path(folder))
    drafts = [replace(draft, events=draft.events[:at]) for at in range(len(draft.events) + 1)]
    return _verdict(drafts, film.moments[-1]) | {"errors": len(errors)}


def _film(photos: Path | None, seed: int) -> Film:
    moments = play(new_draft(*GAMES[seed % len(GAMES)]), Random(seed))
    return Film(moments, seed, _materials(photos) if photos else None)


def _verdict(drafts: Sequence[Draft], last: Moment) -> dict[str, int]:
    """Judge a draft by all the states that it went through."""
    entries, truth = final_looks(drafts[-1]), recorded_picks(last.draft)
    right = [
        same_kingdom(Kingdom.from_cells(each.faces), last.kingdom(at))
        for at, each in enumerate(entries)
    ]
    picked = [slot for slot in drafts[-1].position.slots if slot.king is not None]
    return {
        "picks": len(truth),
        "picks followed": len(truth & recorded_picks(drafts[-1])),
        "with their domino": sum(slot.domino is not None for slot in picked),
        "ever recorded wrongly": len({x for each in drafts for x in misrecorded(each, last.draft)}),
        "false rulings": len({ruling for each in drafts for ruling in each.rulings}),
        "results without a photo": int(bool(right)),
        "wrong results": int(not all(right)),
    }


def _in_words(tally: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in tally.items() if count)


def _by_photos(film: Film) -> dict[str, int]:
    """The same game with a photo after each round's picks, and every question answered right."""
    moments, reader, asked = film.moments, Reader(), 0
    draft = moments[0].draft
    rounds = range(2, draft.position.schedule.rounds + 2)
    for moment in (moments[start_of(moments, round_)] for round_ in rounds):
        study = reader.study(Photo(pixels := film.photo(moment), pixels.shape[1::-1]), draft.rules)
        followed = None
        with suppress(InputError):
            followed = follow(draft, sighting_of(study, draft.rules))
        if not followed or followed.question:
            told = replace(sighting(moment, kingdoms=False), round=moment.draft.position.round)
            followed, asked = follow(draft, told), asked + 1
        draft = followed.draft
    return {
        "photos": len(rounds),
        "photos asked about or refused": asked,
        "wrong by photos": len(set(misrecorded(draft, moments[-1].draft))),
    }
