/** @import { Link } from "./types.js" */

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
    if (this.#urls.size > KEPT) {
      const [[oldest, oldUrl]] = this.#urls;
      this.#urls.delete(oldest);
      oldUrl.then((each) => each && URL.revokeObjectURL(each));
    }
    return url;
  }
}
