/** Keeps one entry of the browser's history for each step that the app can go back. */
export class BackButton {
  #wanted = 0;
  #here = depthHere();
  #isTravelling = false;

  /** @param {() => void} back */
  constructor(back) {
    addEventListener("popstate", () => {
      const steps = this.#here - depthHere();
      const byUser = !this.#isTravelling;
      this.#here = depthHere();
      this.#isTravelling = false;
      if (byUser && steps > 0) for (let step = 0; step < steps; step++) back();
      else this.follow(this.#wanted);
    });
  }

  /** @param {number} depth */
  follow(depth) {
    this.#wanted = depth;
    if (this.#isTravelling) return;
    while (this.#here < depth) history.pushState({ depth: ++this.#here }, "");
    if (this.#here > depth) {
      this.#isTravelling = true;
      history.go(depth - this.#here);
    }
  }
}

/** @returns {number} */
function depthHere() {
  return history.state?.depth ?? 0;
}
