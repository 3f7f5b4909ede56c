// Tells an old browser so. It is no module, and has no new syntax, so that any browser runs it.
// Those that know `inert` and container units know all else that the page uses.

if (!("inert" in document.body && CSS.supports("width", "1cqw"))) {
  const cover = /** @type {HTMLElement} */ (document.getElementById("unsupported"));
  const words = JSON.parse(String(document.body.dataset.settings)).words;
  const own = words[navigator.language.slice(0, 2)];
  if (own) cover.textContent = own.unsupported;
  cover.removeAttribute("hidden");
}
