"""The static site in WebKitGTK with an iPhone's limits: its memory and readings. Linux only."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click
from PIL import Image

from tools.site.build import build
from tools.site.host import static_host

if TYPE_CHECKING:
    from tools.drivers.webkit import WebKit

_SAMPLE = Path(__file__).parents[2] / "fixtures" / "table.jpg"
_SMALL, _LARGE = (1632, 1224), (8064, 6048)
_MORE = 30


@click.command()
@click.argument("photos", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(["memory", "photo"]))
def iphone(photos: Sequence[Path], only: str | None) -> None:
    """The site's memory in WebKit, and whether it reads PHOTOS or the sample as a computer does."""
    from tools.drivers.webkit import (
        add_iphone_limits,
        webkit,
    )  # Late: it needs the tests' packages.

    with TemporaryDirectory() as name:
        scratch, photos = Path(name), photos or [_SAMPLE]
        build(site := scratch / "site")
        add_iphone_limits(site)
        with static_host(site) as host:

            @contextmanager
            def started() -> Iterator["WebKit"]:
                with webkit(scratch / "profile", host.url, as_iphone=True) as phone:
                    phone.sees("Score the table")
                    yield phone

            with started():  # The first visit also downloads.
                pass
            if only != "photo":
                small, large = (_sized(photos[0], size, scratch) for size in (_SMALL, _LARGE))
                with started() as phone:
                    least = _peak_after(phone, [small])
                _report("A 2-megapixel photo", least)
                with started() as phone:
                    first = _peak_after(phone, [large])
                    _report("A 48-megapixel photo", first, least)
                    more = list(islice(cycle([*photos[1:10], large]), _MORE))
                    _report(f"And {_MORE} more", _peak_after(phone, more), first)
            if only != "memory":
                with started() as phone:
                    _compare(phone, photos)


def _sized(photo: Path, size: tuple[int, int], folder: Path) -> Path:
    """A copy of a photo, with the grain that makes a phone's files as large as they are."""
    image = Image.open(photo).convert("RGB")
    image = image.resize(size if image.width > image.height else size[::-1])
    grain = Image.effect_noise(image.size, 64).convert("RGB")
    Image.blend(image, grain, 0.05).save(copy := folder / f"{size[0]}.jpg", quality=90)
    click.echo(f"{size[0]}×{size[1]}: {copy.stat().st_size / 10**6:.1f} MB")
    return copy


def _peak_after(phone: "WebKit", photos: Sequence[Path]) -> int:
    for photo in photos:
        if is_open := phone.has("back-to-scores"):
            phone.tap("menu", "open-photo")
        phone.pick(photo, by="throw-away" if is_open else "open-photo")
        while not phone.has("menu"):
            phone.tap("close" if phone.has("close") else "back")
    return phone.peak_bytes


def _report(name: str, peak: int, before: int | None = None) -> None:
    ratio = f", {peak / before:.2f} × the line before" if before else ""
    click.echo(f"{name:<24}{peak / 10**6:6.0f} MB at the peak{ratio}")


def _compare(phone: "WebKit", photos: Sequence[Path]) -> None:
    from tools.site.inside import read_natively, read_with

    differing = 0
    for photo in photos:
        ours, native = read_with(phone.run_python, photo), read_natively(photo)
        if ours | {"seconds": 0} != native | {"seconds": 0}:
            differing += 1
            click.echo(f"{photo.name} differs:\n  browser {ours}\n  native  {native}")
    click.echo(f"Of {len(photos)} photos, {differing} are read otherwise than on a computer.")
