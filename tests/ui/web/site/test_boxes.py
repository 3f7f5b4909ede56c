"""A whole box is taught in the browser's worker, and is still known after a restart."""

from companion import Rules
from tools.benchmarks.teaching import lessons
from tools.demo_data import finished_game
from tools.drawing.mosaic import Mosaic

ALL_PICTURES_SHOW = """() => {
  const images = [...document.querySelectorAll("[data-id^=domino] img[data-file]")];
  return images.length === 48 && images.every((image) => image.naturalWidth);
}"""


def test_a_taught_box_shows_every_picture_and_is_then_read(phone, url, tmp_path):
    files = [tmp_path / "first.jpg", tmp_path / "second.jpg"]
    for file, photo in zip(files, lessons(Rules(), Mosaic()), strict=True):
        file.write_bytes(photo)
    finished_game(Rules(), 2, Mosaic())[0].save(table := tmp_path / "table.jpg", quality=92)

    phone.tap("menu", "preferences", "my-boxes", "teach", "teach:kingdomino")
    phone.pick(files)
    phone.sees("48 of 48 dominoes")
    phone.tap("learn-box")
    phone.page.wait_for_function(ALL_PICTURES_SHOW)
    phone.tap("keep-box")

    phone.open(url)
    phone.pick(table)
    phone.sees(" wins!")
