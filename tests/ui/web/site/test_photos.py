"""Photos in the browser: the reader's backend, the camera, cancelling, and the picture."""

import io
import shutil
from base64 import b64decode
from contextlib import closing

import cv2
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat

from companion import QUEENDOMINO, Colour, Entry, Rules, judge
from companion.coroutines import at_once
from tests.helpers import BLUE, HARD, PINK, SAMPLE, encoded
from tools.demo_data import finished_game
from tools.drawing.draw_samples import APP_SAMPLES
from tools.drivers.chromium import Phone, chromium, new_phone
from tools.site.host import static_host
from tools.site.inside import read_in_browser, read_natively, run_python
from ui.platform.late_images import load_images
from ui.shared.language import ENGLISH

NOTE_SHARING = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  window.shared = [file.type, new Uint8Array(await file.arrayBuffer()).toBase64()];
};
null;
"""
NOTE_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
null;
"""
UNDO_ORIENTATION = {6: 8, 8: 6}

WAIT_FOR_REST = "from ui.pages.photos import live_looks; live_looks.STEADY_SECONDS = {seconds}"


def as_stored(upright, orientation, format):
    """A file that its EXIF orientation turns into this image."""
    exif, stored = Image.Exif(), upright.copy()
    stored.getexif()[ExifTags.Base.Orientation] = UNDO_ORIENTATION.get(orientation, orientation)
    exif[ExifTags.Base.Orientation] = orientation
    return encoded(ImageOps.exif_transpose(stored), format, exif=exif, quality=92)


@pytest.fixture(scope="module")
def every_kind(drawn_photos, tmp_path_factory):
    """Drawn photos, with their native readings: turned, in any format, dark, far, and faulty."""
    photos = shutil.copytree(drawn_photos, tmp_path_factory.mktemp("every") / "kind")
    table = Image.open(SAMPLE).convert("RGB")
    large = table.resize((3203, 2001))
    files = {f"turned-{turn}.jpg": as_stored(large, turn, "JPEG") for turn in range(1, 9)}
    files["small-turned.jpg"] = as_stored(table, 6, "JPEG")
    files |= {f"table.{kind}": encoded(table, kind) for kind in ("png", "webp", "bmp")}
    files["progressive.jpg"] = encoded(large, "JPEG", quality=92, progressive=True)
    files |= {
        f"{mode}.jpg": encoded(table.convert(mode), "JPEG", quality=92) for mode in ("L", "CMYK")
    }
    files["dark.jpg"] = encoded(table.point(lambda level: level // 3), "JPEG", quality=92)
    files["speck.png"] = encoded(table.resize((1, 1)), "PNG")
    distant = Image.new("RGB", (6000, 4000), table.getpixel((5, 5)))
    distant.paste(table.reduce(2), (3000, 1000))
    files["close-ups.jpg"] = as_stored(distant, 6, "JPEG")
    for name, data in files.items():
        (photos / name).write_bytes(data)
    faulty = "hidden.jpg", "stray.jpg", "cut-off.jpg", "bare.jpg", "blurred.jpg"
    return {photos / name: read_natively(photos / name) for name in (*files, *faulty)}


@pytest.fixture(scope="module")
def running_site(running_browser, site):
    with static_host(site) as host, closing(new_phone(running_browser)) as browser:
        (phone := Phone(browser.pages[0])).open(host.url)
        yield phone


@pytest.fixture
def phone(running_site):
    """These tests share one start of the site, and each leaves it on the first screen."""
    yield running_site
    for id in ("close", "back"):
        while running_site.control(id).count():
            running_site.tap(id)
    if running_site.control("back-to-scores").count():
        running_site.tap("menu", "by-hand", "throw-away", "back")
    assert running_site.errors == []


def test_photos_of_every_kind_read_as_they_do_natively(phone, every_kind):
    for photo, native in every_kind.items():
        ours = read_in_browser(phone.page, photo)
        assert ours["kingdoms"] == native["kingdoms"], photo.name
        assert ours["advice"] == native["advice"], photo.name


def test_a_jpeg_that_is_cut_off_is_refused_even_if_its_thumbnail_is_whole(phone, tmp_path):
    thumbnail = encoded(Image.new("RGB", (8, 8)), "JPEG")
    whole = encoded(Image.open(SAMPLE), "JPEG", comment=thumbnail)
    (photo := tmp_path / "cut.jpg").write_bytes(whole[: len(whole) * 3 // 4])
    phone.pick(photo)
    phone.sees("damaged or cut off")


def test_several_photos_are_picked_at_once(phone):
    phone.pick([HARD / "overlap-1.jpg"] * 13, waits=False)
    phone.sees("at most 12 files")
    phone.page.locator("#notice button").click()
    phone.tap("close")
    phone.pick([HARD / "overlap-1.jpg", HARD / "overlap-2.jpg"])
    phone.sees("Pink wins!")
    assert phone.page.locator('[data-id^="whose:"]').count() == 2


def test_the_check_reports_on_the_browser(phone):
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.page.evaluate(NOTE_SHARING + NOTE_WAKE_LOCKS)
    phone.tap("menu", "preferences", "check-device", "check")
    phone.page.get_by_text("Trying").first.wait_for(state="detached")
    phone.tap("try-sharing", "copy")
    report = phone.page.evaluate("navigator.clipboard.readText()")
    assert "Chrome/" in report
    assert (report.count(": Works."), "The camera: Does not work" in report) == (4, True)
    phone.tap("back")


def test_a_bad_file_gets_one_sentence(phone, tmp_path):
    png = encoded(Image.new("1", (10_000, 7_000)), "PNG")
    causes = {
        b"": "the file is empty",
        b"Ann: C W1 W0": "no image that the browser knows",
        SAMPLE.read_bytes()[:300]: "or it is damaged",
        b"<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>": "no image",
        png: "10000×7000 is over the limit of 65 megapixels",
    }
    for data, cause in causes.items():
        (tmp_path / "photo.jpg").write_bytes(data)
        phone.pick(tmp_path / "photo.jpg")
        phone.sees(cause)
        phone.tap("ok")


def test_a_kingdom_is_read_between_marked_corners(phone, tmp_path):
    Image.open(SAMPLE).crop((0, 0, 700, 180)).save(tmp_path / "bare.png")
    phone.pick(tmp_path / "bare.png")
    phone.tap("mark-corners", "read")
    phone.sees("No squares were found between the marks")


def test_queendomino_is_noticed_and_its_coins_are_entered(phone, tmp_path):
    finished_game(Rules(box=QUEENDOMINO), 1)[0].save(tmp_path / "queens.png")
    phone.pick(tmp_path / "queens.png")
    phone.tap("switch-game")
    phone.tap("holdings:1")
    title = phone.page.get_by_role("heading", level=1)
    before = int(title.inner_text().split()[0])
    phone.tap("coins:+9", "building:statue")
    assert int(title.inner_text().split()[0]) == before + 3 + 5
    phone.tap("done", "rules", "queendomino")


def test_reading_shows_its_progress_and_can_be_cancelled(phone):
    phone.tap("menu", "samples")
    phone.page.evaluate(
        """() => new MutationObserver((_, observer) => {
          if (!document.body.innerText.includes("Looking for kingdoms")) return;
          observer.disconnect();
          document.querySelector("[data-id=cancel]").click();
        }).observe(document.body, { subtree: true, attributeFilter: ["data-screens"] })"""
    )
    phone.tap("sample:mighty-duel")
    phone.sees("These tables are drawn")
    read_in_browser(phone.page, APP_SAMPLES / "mighty-duel.jpg")  # By then it would be done.
    assert "wins!" not in phone.text


def test_the_camera_outlines_the_kingdoms_and_takes_the_photo(playwright, url, tmp_path):
    frame = cv2.cvtColor(cv2.imread(str(SAMPLE)), cv2.COLOR_BGR2YUV_I420).tobytes()
    header = "YUV4MPEG2 W{} H{} F10:1 Ip A1:1 C420jpeg\nFRAME\n".format(*Image.open(SAMPLE).size)
    (video := tmp_path / "table.y4m").write_bytes(header.encode() + frame)
    flags = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={video}"
    with chromium(playwright, tmp_path / "profile", flags=flags) as browser:
        (phone := Phone(browser.pages[0])).open(url)
        browser.grant_permissions([])
        phone.tap("score")
        phone.sees("no permission to use the camera")
        browser.grant_permissions(["camera"])
        run_python(phone.page, WAIT_FOR_REST.format(seconds=1e9))
        phone.tap("retry")
        phone.sees("2 kingdoms in view. Ready!")
        assert phone.page.locator(".viewfinder polygon[stroke^='#']").count() == 2
        assert phone.serious_findings() == []
        track = phone.page.evaluate_handle(
            "document.querySelector('video').srcObject.getTracks()[0]"
        )
        run_python(phone.page, WAIT_FOR_REST.format(seconds=0))
        phone.sees("Pink wins!")
        assert track.evaluate("track => track.readyState") == "ended"
        assert phone.errors == []


def test_the_picture_is_shared_and_looks_as_on_a_computer(phone):
    phone.page.evaluate(NOTE_SHARING)
    phone.pick(SAMPLE)
    phone.tap("picture", "share")
    kind, data = phone.page.evaluate("window.shared")
    result = judge([Entry(BLUE, colour=Colour.BLUE), Entry(PINK, colour=Colour.PINK)])
    ours, native = (
        Image.open(io.BytesIO(file)).convert("RGB")
        for file in (b64decode(data), at_once(load_images().draw(result, ENGLISH)))
    )
    assert (kind, ours.size) == ("image/png", native.size)
    # Fonts and edges differ, so they are compared as from across the table.
    difference = ImageChops.difference(ours.reduce(16), native.reduce(16))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_the_history_is_exported(phone):
    phone.pick(SAMPLE)
    phone.tap("save", "back", "history", "transfer", "csv")
    with phone.page.expect_download() as download:
        phone.control("download").click()
    assert download.value.suggested_filename.endswith(".csv")
    assert '"Pink"' in download.value.path().read_text("utf-8")
    phone.control("download").wait_for(state="detached")


def test_the_screen_stays_on_in_the_tracker_only(phone):
    phone.page.evaluate(NOTE_WAKE_LOCKS)
    phone.tap("track", "draw-for-us")
    assert phone.page.evaluate("locks") == 1
    phone.tap("back")
    assert phone.page.evaluate("locks") == 0
