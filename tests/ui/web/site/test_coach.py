"""The coach thinks in the browser's worker."""

CANCEL_ONCE = """() => {
  const observer = new MutationObserver(() => {
    if (!document.body.innerText.includes("Thinking")) return;
    observer.disconnect();
    document.querySelector("[data-id=cancel]").click();
    window.cancelled = true;
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-screens"] });
}"""


def test_a_review_can_be_cancelled_and_a_photo_gives_a_hint(phone, photos):
    phone.pick(photos / "table.jpg")
    phone.tap("middle-kingdom")
    phone.page.evaluate(CANCEL_ONCE)
    phone.tap("review")
    phone.page.wait_for_function("window.cancelled")
    phone.sees("Blue wins!")
    phone.tap("review")
    phone.sees("would have added")

    phone.tap("back", "back", "placing", "hint")
    phone.pick(photos / "mid-round.jpg")
    phone.sees("Then pick this one")
