"""The page in real Chromium, at the size of a phone."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from companion import Rules
from tests.helpers import SAMPLE
from tools.demo_data import finished_game
from tools.draw_samples import APP_SAMPLES
from ui.web.routes import MAX_PHOTO_BYTES

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def page(browser, server):
    context = browser.new_context(
        viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True
    )
    page, addresses, errors = context.new_page(), [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
    page.goto(server.url)
    expect(page.get_by_text("Photograph the table")).to_be_visible()
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    context.close()
    assert errors == []
    assert all(address.startswith((server.url, "data:")) for address in addresses)


def test_the_sample_is_scored_and_a_name_stays_text(page):
    assert page.locator("#take").get_attribute("capture") == "environment"
    page.set_input_files("#take", SAMPLE)
    expect(page.locator(".winner")).to_contain_text("<b>Zoë</b> wins!With 38 points.")
    expect(page.get_by_text("4 squares × 5 crowns")).to_be_visible()


def test_the_game_outlasts_a_reload_and_a_poorer_photo_of_the_same_kingdoms(page, photos):
    page.set_input_files("#take", SAMPLE)
    expect(page.locator(".grid")).to_have_count(2)
    page.reload()
    expect(page.locator(".winner")).to_contain_text("With 38 points.")
    with page.expect_response("**/result"):
        page.set_input_files("#take", photos / "cut-off.jpg")
    expect(page.locator("#message")).to_contain_text("cut off")
    expect(page.locator(".winner")).to_contain_text("With 38 points.")


def test_a_doubtful_square_is_asked_about_and_any_square_can_be_changed(page, photos):
    page.set_input_files("#choose", photos / "hidden.jpg")
    expect(page.get_by_text("1 to check. It is hidden")).to_be_visible()
    page.get_by_role("button", name="Something else").tap()
    page.get_by_role("button", name="2-crown grassland").tap()
    expect(page.locator(".winner")).to_contain_text("2. Blue37")
    page.locator(".grid").nth(1).get_by_role("button").first.tap()
    page.get_by_role("button", name="3-crown mine").tap()
    expect(page.locator(".winner")).to_contain_text("Blue wins!With 40 points.")


@pytest.mark.parametrize(("answer", "points"), [("Yes, count it", 3), ("No, leave it out", 0)])
def test_a_stray_domino_is_one_question(page, photos, answer, points):
    page.set_input_files("#choose", photos / "stray.jpg")
    expect(page.get_by_text("Does this domino belong to the kingdom?")).to_be_visible()
    page.get_by_role("button", name=answer).tap()
    expect(page.locator(".winner h2")).to_have_text(f"{points} points")
    expect(page.locator(".proviso")).to_have_count(0)


def test_an_illegal_placement_is_shown(page):
    page.set_input_files("#choose", APP_SAMPLES / "four-players.jpg")
    expect(page.get_by_text("Green's kingdom breaks a rule.")).to_be_visible()
    assert page.locator(".blamed").count() >= 2


def test_bad_uploads_are_refused_and_the_next_good_one_works(page, photos):
    (photos / "notes.jpg").write_text("not a photo")
    (photos / "huge.jpg").touch()
    os.truncate(photos / "huge.jpg", MAX_PHOTO_BYTES + 1)
    for name, cause in {
        "notes.jpg": "This is not a JPEG",
        "huge.jpg": "over the limit of 50 MB",
        "bare.jpg": "No kingdom found",
        "unknown.jpg": "does not know the art",
    }.items():
        page.set_input_files("#choose", photos / name)
        expect(page.locator("#message")).to_contain_text(cause)
    page.set_input_files("#choose", SAMPLE)
    expect(page.locator(".winner")).to_contain_text("With 38 points.")


def test_unknown_art_can_be_corrected_by_hand_and_is_never_sure_unasked(page, photos):
    page.set_input_files("#choose", photos / "unknown.jpg")
    offer = page.get_by_role("button", name="Correct a guess by hand")
    expect(offer).to_be_visible()
    expect(page.locator(".grid")).to_have_count(0)
    offer.tap()
    expect(page.locator(".winner")).to_contain_text("If the photo was read right.")
    page.locator(".grid").get_by_role("button").first.tap()
    page.get_by_role("button", name="3-crown mine").tap()
    expect(page.locator(".grid .tile").first).to_have_attribute("aria-label", "3-crown mine")
    page.get_by_role("button", name="It looks right").tap()
    expect(page.locator(".winner")).not_to_contain_text("If the photo was read right.")


@pytest.fixture
def queens_points(page, host, home):
    """Those of a Queendomino kingdom on the page, with its holdings open and still empty."""
    host.rules = Rules(queendomino=True)
    finished_game(host.rules, 1)[0].save(home / "one.png")
    page.set_input_files("#choose", home / "one.png")
    page.locator(".winner, .choices").first.wait_for()
    while question := page.query_selector(".choices button"):
        question.tap()  # The first offer is the square as it was read.
        page.wait_for_function("offer => !offer.isConnected", arg=question)
    points = int(page.locator(".winner h2").inner_text().split()[0])
    page.get_by_text("Coins and buildings", exact=True).tap()
    return points


def test_coins_can_be_entered_for_queendomino(page, queens_points):
    page.get_by_label("Coins", exact=True).select_option("10")
    expect(page.locator(".winner h2")).to_have_text(f"{queens_points + 3} points")
    page.get_by_label("Statue").select_option("2")
    expect(page.locator(".winner h2")).to_have_text(f"{queens_points + 13} points")


def test_it_says_so_when_the_computer_has_stopped(page, server):
    server.stop()
    server.wait()
    page.set_input_files("#choose", SAMPLE)
    expect(page.locator("#message")).to_contain_text("The computer does not answer.")


@contextmanager
def results_held(page):
    """As on a slow network, where the old screen can still be tapped."""
    page.route("**/result", lambda _route: None)
    yield
    page.unroute_all()


def test_entries_made_before_the_result_comes_back_all_count(page, queens_points):
    with results_held(page):
        page.get_by_label("Coins", exact=True).select_option("10")
        page.get_by_label("Statue").select_option("2")
    page.get_by_label("Safe").select_option("1")
    expect(page.locator(".winner h2")).to_have_text(f"{queens_points + 15} points")


def test_of_two_quick_answers_to_the_last_question_the_second_counts(page, photos):
    page.set_input_files("#choose", photos / "hidden.jpg")
    page.get_by_role("button", name="Something else").tap()
    with results_held(page):
        page.get_by_role("button", name="plain lake").tap()
        page.get_by_role("button", name="2-crown grassland").tap()
    page.reload()
    expect(page.locator(".winner")).to_contain_text("2. Blue37")
