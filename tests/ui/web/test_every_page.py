"""Every screen of the tour in real Chromium. The driver checks that each shows its words."""

from contextlib import closing

import pytest

from tests.ui.steps import sample
from tools.drivers.driver import PHONE, TALL_PHONE
from tools.drivers.page_driver import PageDriver
from tools.tour import PARTS, family, scores
from ui.shared.language import codes

LAYOUT_FAULTS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = [];
  for (const part of document.querySelectorAll("#app > :not([inert]) .node:not([hidden])")) {
    const [own, parent] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
    const name = part.dataset.id ?? (part.textContent.slice(0, 30) || part.className);
    const outside = [parent.left - own.left, own.right - parent.right, parent.top - own.top];
    if (!part.parentElement.matches(".scroll")) outside.push(own.bottom - parent.bottom);
    else outside.pop();
    if (Math.max(...outside) > 1) faults.push(`${name} sticks out`);
    if (part.matches("button") && Math.min(own.width, own.height) < 47.5) {
      faults.push(`${name} is only ${own.width} by ${own.height}`);
    }
  }
  return faults;
}"""
TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size; }"
ALSO_IN_THE_DARK = scores.scoring, family.counting, family.lesson


def findings_in_the_dark(app):
    app.phone.page.emulate_media(color_scheme="dark")
    app.wait(lambda: app.session.is_dark)
    findings = app.phone.serious_findings()
    app.phone.page.emulate_media(color_scheme="light")
    app.wait(lambda: not app.session.is_dark)
    return findings


@pytest.fixture
def app(browser, home):
    with closing(PageDriver(home / "data", browser.pages[0])) as driver:
        yield driver


@pytest.mark.usefixtures("_hasty_coach")
@pytest.mark.parametrize("part", PARTS)
def test_every_screen_fits_and_has_no_serious_fault_of_accessibility(app, photos, part):
    page, found = app.phone.page, []
    for stop in part(app, photos):
        faults = app.phone.serious_findings() + page.evaluate(LAYOUT_FAULTS)
        if part in ALSO_IN_THE_DARK:
            faults += [f"in the dark, {fault}" for fault in findings_in_the_dark(app)]
        page.evaluate(TEXT_SIZE, "130%")
        for code in reversed(codes()):
            app.speak(code)
            faults += [f"in large {code}, {fault}" for fault in page.evaluate(LAYOUT_FAULTS)]
        page.evaluate(TEXT_SIZE, "")
        for size in (TALL_PHONE, PHONE[::-1]):
            app.resize(size)
            faults += [f"at {size}, {fault}" for fault in page.evaluate(LAYOUT_FAULTS)]
        app.resize(PHONE)
        found += [f"{stop}: {fault}" for fault in faults]
    assert not found, "\n".join(found)
    assert app.phone.errors == []


def test_text_follows_the_browsers_setting(app):
    title, page = app.phone.page.get_by_role("heading", level=1), app.phone.page
    usual = title.bounding_box()["height"]
    page.evaluate(TEXT_SIZE, "150%")
    assert title.bounding_box()["height"] == pytest.approx(1.5 * usual, abs=1)


def test_the_scores_of_four_players_are_at_most_three_screens_long(app):
    app.resize((390, 800))
    sample(app)
    hidden = app.phone.page.locator(".scroll").evaluate("(it) => it.scrollHeight - it.clientHeight")
    assert 800 < 800 + hidden <= 3 * 800
