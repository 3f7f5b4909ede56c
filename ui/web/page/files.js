/** @import { Link } from "./types.js" */

/** So many pictures are kept after they have left the page, in case they come back. */
const KEPT = 32;

/** The pictures that screens refer to, each fetched once. */
export class Files {
  /** @type {Map<string, Promise<string | null>>} The latest used comes last. */
  #urls = new Map();
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * Shows a file in an image as soon as it is here, unless another was asked for since.
   * @param {HTMLImageElement} image
   * @param {string} id
   */
  async show(image, id) {
    if (image.dataset.file === id) return;
    image.dataset.file = id;
    image.removeAttribute("src");
    const url = await this.#url(id);
    this.#tidy();
    if (image.dataset.file !== id) return;
    if (url) {
      image.src = url;
    } else {
      this.#urls.delete(id); // The next screen tries again.
      delete image.dataset.file;
    }
  }

  /** @param {string} id */
  #url(id) {
    const url =
      this.#urls.get(id) ?? this.#link.file(id).then((blob) => blob && URL.createObjectURL(blob));
    this.#urls.delete(id);
    this.#urls.set(id, url);
    return url;
  }

  /** Frees the oldest, but none that an image of the page shows or waits for. */
  #tidy() {
    const wanted = new Set([...document.images].map((image) => image.dataset.file));
    const unwanted = [...this.#urls].filter(([id]) => !wanted.has(id));
    for (const [id, url] of unwanted.slice(0, -KEPT)) {
      this.#urls.delete(id);
      url.then((each) => each && URL.revokeObjectURL(each));
    }
  }
}
