"""The site carries the catalogues, and follows the browser's language."""

from tests.helpers import SAMPLE
from tools.chromium import Phone, chromium


def test_a_french_browser_scores_and_saves_in_french_until_german_is_chosen(
    playwright, tmp_path, url
):
    with chromium(playwright, tmp_path / "profile", locale="fr-CA", light=True) as browser:
        (phone := Phone(browser.pages[0])).open(url)
        phone.sees("Compter les points")
        assert phone.page.title() == "Compagnon Kingdomino"
        phone.pick(SAMPLE)
        phone.sees("Rose gagne")
        phone.tap("save", "save-anyway", "back", "history")
        phone.sees("Rose 38, Bleu 37")
        phone.tap("back", "preferences", "language", "language:de")
        phone.sees("Spieler und Regeln")
        assert (phone.page.get_attribute("html", "lang"), phone.errors) == ("de", [])
