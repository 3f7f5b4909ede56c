"""What the page does by itself, in real Chromium against `serve`."""

import os
import signal
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.history.store import Store
from tests.helpers import SAMPLE
from tools.backstage import fill_history
from tools.drivers.chromium import Phone
from tools.drivers.driver import PATIENCE_SECONDS
from ui.web.assets import MAX_PHOTO_BYTES

expect.set_options(timeout=1000 * PATIENCE_SECONDS)


@pytest.fixture
def join(browser):
    """Opens an address on one more phone. None may see an error, or ask another host."""
    phones, hosts = [], set()

    def open_phone(url):
        phones.append(phone := Phone(browser.new_page()))
        phone.page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        phone.open(url)
        return phone

    yield open_phone
    assert [error for phone in phones for error in phone.errors] == []
    assert hosts - {None} == {"127.0.0.1"}


@pytest.fixture
def phone(join, server):
    return join(server.url)


@pytest.fixture
def scored(phone):
    phone.pick(SAMPLE)
    phone.sees("Pink wins!")
    return phone


def double_tap(phone, id):
    """Two touches at one spot. The second comes when the first has changed the screen."""
    box = phone.control(id).bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch, now = phone.page.context.new_cdp_session(phone.page), phone.page.evaluate("Date.now()")

    def tap(milliseconds):
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": (now + milliseconds) / 1000}
            touch.send("Input.dispatchTouchEvent", event)

    with phone.answered():
        tap(0)
    tap(150)
    phone.page.wait_for_timeout(500)


def focused(phone):
    return phone.page.evaluate(
        "document.activeElement.dataset.id ?? document.activeElement.innerText"
    )


def test_the_camera_is_the_phones_own_and_the_computers_files_are_not_offered(phone):
    with phone.page.expect_file_chooser() as picker:
        phone.control("score").click()
    assert picker.value.element.get_attribute("capture") == "environment"
    phone.tap("close")
    with phone.page.expect_file_chooser() as picker:
        phone.control("open-photo").click()
    assert picker.value.element.get_attribute("capture") is None
    picker.value.element.dispatch_event("cancel")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert phone.control("use-phone").count() == 0


def test_a_name_stays_text(scored):
    scored.tap("whose:2", "someone-else")
    scored.page.keyboard.type("<b>Zoë</b>\n")
    expect(scored.page.get_by_role("heading", name="<b>Zoë</b> wins!")).to_be_visible()


def test_back_closes_a_sheet_then_each_page_and_only_then_leaves(scored):
    scored.tap("edit:1", "grid:0")
    for words in ("It follows the rules. Tap a square", "Pink wins!", "Back to the scores"):
        with scored.answered():
            scored.page.evaluate("history.back()")
        assert (words in scored.text, "What is on it?" in scored.text) == (True, False)
    scored.tap("track", "back")
    scored.page.wait_for_function("() => !history.state")
    scored.page.go_back()
    assert scored.page.url == "about:blank"


def test_another_phones_change_keeps_focus_scrolling_and_half_typed_text(scored, join, server):
    other, scroller = join(server.url), scored.page.locator(".scroll").first
    other.sees("Pink wins!")
    scored.tap("whose:1", "someone-else")
    offset = scroller.evaluate("each => each.scrollTop")
    scored.page.keyboard.type("Gran")
    other.tap("whose:2", "colour:green")
    scored.sees("Green wins!")
    scored.page.keyboard.type("dpa")
    expect(scored.page.get_by_label("Name", exact=True)).to_have_value("Grandpa")
    scored.tap("ok")
    other.sees("Grandpa")
    assert focused(scored) == "whose:1"
    assert scroller.evaluate("each => each.scrollTop") == offset > 0


def test_a_page_is_scrolled_as_it_was_left_and_a_new_one_starts_at_its_title(scored):
    scroller = scored.page.locator(".scroll")
    scored.control("edit:1").scroll_into_view_if_needed()
    offset = scroller.evaluate("each => each.scrollTop")
    scored.tap("edit:1")
    assert focused(scored) == "37 points · Blue"
    scored.tap("done")
    assert scroller.evaluate("each => each.scrollTop") == offset > 0
    assert focused(scored) == "edit:1"


def test_a_kingdom_can_be_entered_with_the_keyboard_alone(phone):
    for id in ("menu", "by-hand", "grid:12", "brush:lake", "grid:13"):
        with phone.answered():
            phone.control(id).press("Enter")
    assert phone.control("grid:13").get_attribute("aria-label") == "Row 3, column 4, plain lake"
    phone.page.keyboard.press("Tab")
    assert focused(phone) == "grid:14"


def test_a_stroke_shows_under_the_finger_before_it_counts(phone):
    phone.tap("menu", "by-hand", "grid:0", "brush:forest")
    phone.control("grid:1").hover()
    phone.page.mouse.down()
    phone.control("grid:4").hover(force=True)
    expect(phone.page.get_by_role("button", name="column 3, plain forest")).to_be_visible()
    assert "Choose a terrain" in phone.text
    phone.page.mouse.up()
    phone.page.get_by_text("Choose a terrain").wait_for(state="detached")


def test_corners_can_be_dragged_and_moved_by_key(phone, photos):
    phone.pick(photos / "bare.jpg")
    phone.tap("mark-corners")
    ring, photo = phone.page.get_by_label("Top left"), phone.page.locator(".corners img[src]")
    photo.evaluate("image => image.decode()")
    box = photo.bounding_box()
    with phone.answered():
        ring.drag_to(photo, force=True, target_position={"x": box["width"] / 10, "y": 30})
    with phone.answered():
        ring.press("ArrowRight")
    phone.page.reload()
    assert float(ring.evaluate("ring => ring.style.getPropertyValue('--x')")) == pytest.approx(
        0.11, abs=0.005
    )


def test_a_long_history_is_fetched_as_it_scrolls(phone):
    fill_history(Store(), 200)
    phone.tap("history")
    phone.page.locator(".list").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    phone.control("games:199").click()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("01 Mar 2026")
    phone.tap("back")
    expect(phone.control("games:199")).to_be_in_viewport()
    assert phone.page.locator(".list button").count() < 30


def test_the_second_half_of_a_double_tap_lapses(scored):
    scored.control("edit:2").scroll_into_view_if_needed()
    double_tap(scored, "edit:2")
    assert scored.page.get_by_role("dialog").count() == 0
    double_tap(scored, "delete")
    assert ("37 points" in scored.text, scored.page.get_by_role("dialog").count()) == (True, 0)


def test_both_halves_count_on_a_stepper(phone):
    phone.tap("track", "draw-for-us", "more", "catch-up")
    double_tap(phone, "round:more")
    phone.sees("36 dominoes are left")


def test_a_tap_that_began_on_an_older_screen_lapses(phone, join, server):
    phone.tap("track", "draw-for-us")
    other = join(server.url)
    phone.control("slot:2").hover()
    phone.page.mouse.down()
    other.tap("slot:1")
    phone.page.get_by_label("Slot 1, taken by").wait_for()
    with phone.page.expect_response("**/events*"):
        phone.page.mouse.up()
    assert Store().drafts.current().draft.position.moved == 1


def test_a_photo_still_counts_if_the_page_was_unloaded_for_the_camera(scored, photos):
    scored.tap("add")
    with scored.page.expect_file_chooser():
        scored.control("take-photo").click()
    scored.page.reload()
    scored.pick(photos / "stray.jpg", by="pick")
    scored.sees("Green")
    assert scored.page.locator("[data-id^=edit]").count() == 3


def test_bad_photos_get_a_sentence_and_the_next_good_one_works(phone, photos):
    (photos / "notes.jpg").write_text("not a photo")
    phone.pick(photos / "notes.jpg")
    phone.sees("this is not a JPEG")
    phone.tap("ok")
    (photos / "huge.jpg").touch()
    os.truncate(photos / "huge.jpg", MAX_PHOTO_BYTES + 1)
    with phone.page.expect_file_chooser() as picker:
        phone.control("open-photo").click()
    picker.value.set_files(photos / "huge.jpg")
    phone.sees("over the limit of 50 MB")
    assert phone.serious_findings() == []
    phone.pick(SAMPLE, by="pick")
    phone.sees("Pink wins!")


def test_the_picture_is_downloaded_to_the_phone(scored, home):
    scored.tap("picture")
    with scored.page.expect_download() as download:
        scored.control("download").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    assert not list(home.glob("kingdomino*.png"))


def test_a_restart_loses_nothing_and_the_old_page_says_what_to_do(serve, join):
    process, url = serve()
    phone = join(url)
    phone.pick(SAMPLE)
    phone.tap("edit:1", "grid:0", "face:M3", "done")
    phone.sees("Blue wins!")
    process.kill()
    phone.sees("If it was restarted, scan its new code")
    _, new_url = serve("--port", str(urlsplit(url).port))
    phone.sees("Scan the code on the computer again")
    join(new_url).sees("Blue wins!")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot pause a process")
def test_a_connection_that_hangs_says_so_and_recovers(serve, join):
    process, url = serve()
    phone = join(url)
    process.send_signal(signal.SIGSTOP)
    phone.control("track").click()
    expect(phone.page.get_by_role("button", name="Try again")).to_be_visible()
    phone.sees("No word from the computer")
    process.send_signal(signal.SIGCONT)
    expect(phone.page.locator("#notice")).to_be_hidden()
    phone.page.keyboard.press("Escape")
    phone.tap("history")
    phone.sees("Games show up here")


TWO_VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = [
    { name: "online", lang: "en-US", localService: false, default: true },
    { name: "offline", lang: "en-GB", localService: true },
  ];
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ voice, text }) => spoken.push(`${voice.name}: ${text}`),
  });
"""


def test_it_speaks_only_when_asked_and_with_a_voice_on_the_device(browser, join, server):
    browser.add_init_script(TWO_VOICES)
    phone = join(server.url)
    phone.tap("menu", "learn")
    phone.sees("Read aloud")
    assert phone.page.evaluate("spoken") == []
    phone.tap("read-aloud")
    phone.page.wait_for_function("() => spoken.length")
    assert phone.page.evaluate("spoken[0]").startswith("offline: You build a kingdom")
