// Tells an old browser so. It is no module, and has no new syntax, so that any browser runs it.
// Those that know `inert` and container units know all else that the page uses.

if (!("inert" in document.body && CSS.supports("width", "1cqw"))) {
  /** @type {HTMLElement} */ (document.getElementById("unsupported")).removeAttribute("hidden");
}
