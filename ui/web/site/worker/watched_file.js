// The SQLite file in Python's file system, and which of its blocks have been written to.

/** @import { PyodideAPI } from "pyodide" */

export const BLOCK_BYTES = 2 ** 16;

/**
 * @typedef {object} Changes
 * @property {number} count How many blocks the file has.
 * @property {Map<number, Uint8Array>} blocks Those that have changed, by their numbers.
 */

export class WatchedFile {
  /** @type {any} Emscripten's, whose nodes and streams have no complete types. */
  #system;
  /** @type {string} */
  #path;
  /** The file at the latest look. A rescue puts another in its place. */
  #node = null;
  #size = 0;
  /** @type {Set<number>} */
  #written = new Set();

  /**
   * @param {PyodideAPI["FS"]} system
   * @param {string} path
   * @param {Uint8Array[]} blocks What it is to hold. With none, there is no file yet.
   */
  constructor(system, path, blocks) {
    [this.#system, this.#path] = [system, path];
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (blocks.length) this.#fill(blocks);
    const { write } = this.#system;
    /** @type {(stream: any, ...rest: [Uint8Array, number, number, number?]) => number} */
    this.#system.write = (stream, ...rest) => {
      const [, , length, start = stream.position] = rest;
      if (stream.node === this.#node) this.#note(start, start + length);
      return write(stream, ...rest);
    };
  }

  /** @returns {Changes} Those since the last call. */
  takeChanges() {
    const stream = this.#system.open(this.#path, "r");
    const { size } = this.#system.stat(this.#path);
    if (stream.node !== this.#node) this.#note(0, size);
    else if (size !== this.#size) this.#note(Math.min(size, this.#size) - 1, size);
    const count = Math.ceil(size / BLOCK_BYTES);
    const blocks = new Map();
    for (const at of [...this.#written].filter((at) => at >= 0 && at < count)) {
      const block = new Uint8Array(Math.min(BLOCK_BYTES, size - at * BLOCK_BYTES));
      this.#system.read(stream, block, 0, block.length, at * BLOCK_BYTES);
      blocks.set(at, block);
    }
    [this.#node, this.#size] = [stream.node, size];
    this.#written.clear();
    this.#system.close(stream);
    return { count, blocks };
  }

  /** @param {Uint8Array[]} blocks */
  #fill(blocks) {
    const stream = this.#system.open(this.#path, "w");
    this.#size = blocks.reduce((size, block) => size + block.length, 0);
    this.#system.ftruncate(stream.fd, this.#size);
    for (const block of blocks) this.#system.write(stream, block, 0, block.length);
    // Blocks of another size would not line up with later ones, so then all count as changed.
    const lineUp = blocks.every(
      ({ length }, at) => length === Math.min(BLOCK_BYTES, this.#size - at * BLOCK_BYTES),
    );
    this.#node = lineUp ? stream.node : null;
    this.#system.close(stream);
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #note(start, end) {
    for (let at = Math.floor(start / BLOCK_BYTES); at * BLOCK_BYTES < end; at++) {
      this.#written.add(at);
    }
  }
}
