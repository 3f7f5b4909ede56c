"""The site carries the catalogues, and follows the browser's language."""

from tests.helpers import SAMPLE
from tools.drivers.chromium import Phone, chromium


def test_a_french_browser_scores_and_saves_in_french_until_german_is_chosen(
    playwright, tmp_path, url
):
    with chromium(playwright, tmp_path / "profile", locale="fr-CA", light=True) as browser:
        (phone := Phone(browser.pages[0])).open(url)
        phone.sees("Photographier la table")
        assert phone.page.title() == "Compagnon Kingdomino"
        phone.pick(SAMPLE)
        phone.sees("Rose gagne")
        phone.tap("save", "back", "history")
        phone.sees("Rose 38, Bleu 37")
        phone.tap("back", "menu", "preferences", "language", "language:de")
        phone.sees("Spieler und Regeln")
        assert (phone.page.get_attribute("html", "lang"), phone.errors) == ("de", [])
