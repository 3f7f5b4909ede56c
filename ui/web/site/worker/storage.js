// Keeps the SQLite file in IndexedDB, in numbered blocks. A save writes those that changed, as one.

/** @import { PyBuffer } from "pyodide/ffi" */

import { openDB } from "idb";

/** @typedef {"FULL" | "REFUSED" | "OVERTAKEN"} Problem */

const STORE = "files";
const REVISION = "revision";
const BLOCK_BYTES = 2 ** 16;

export class Storage {
  /** Counts the saves. Only who has seen the latest may write over it. */
  #revision = 0;
  /** @type {Uint8Array[]} As they are stored. */
  #blocks = [];
  #onFirstSave;
  #hasSaved = false;

  /** @param {() => void} onFirstSave */
  constructor(onFirstSave) {
    this.#onFirstSave = onFirstSave;
  }

  /** @returns {Promise<{ file: Uint8Array | undefined, problem: Problem | undefined }>} */
  async load() {
    try {
      const [blocks, revision] = await withStore("readonly", (store) =>
        Promise.all([store.getAll(blocksFrom(0)), store.get(REVISION)]),
      );
      [this.#blocks, this.#revision] = [blocks, revision ?? 0];
      const file = blocks.length ? joined(blocks) : undefined;
      return { file, problem: undefined };
    } catch {
      return { file: undefined, problem: "REFUSED" };
    }
  }

  /**
   * Resolves once the file is on the disk, or else with why it is not.
   * @param {PyBuffer} contents
   * @param {[string, Uint8Array][]} copies Earlier states of the file, to keep under their names.
   * @returns {Promise<Problem | undefined>}
   */
  async save(contents, copies) {
    /** @type {Uint8Array} */
    const file = contents.toJs();
    const blocks = Array.from({ length: Math.ceil(file.length / BLOCK_BYTES) }, (_, at) => {
      const block = file.subarray(at * BLOCK_BYTES, (at + 1) * BLOCK_BYTES);
      return isSame(block, this.#blocks[at]) ? this.#blocks[at] : block.slice();
    });
    try {
      const isLatest = await withStore("readwrite", async (store) => {
        if (((await store.get(REVISION)) ?? 0) !== this.#revision) return false;
        await Promise.all([
          ...blocks.map((block, at) => block !== this.#blocks[at] && store.put(block, at)),
          store.delete(blocksFrom(blocks.length)),
          ...copies.map(([name, copy]) => store.put(copy, name)),
          store.put(this.#revision + 1, REVISION),
        ]);
        return true;
      });
      if (!isLatest) return "OVERTAKEN";
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "FULL" : "REFUSED";
    }
    this.#blocks = blocks;
    this.#revision++;
    if (!this.#hasSaved) this.#onFirstSave();
    this.#hasSaved = true;
  }
}

/** @param {number} first */
function blocksFrom(first) {
  return IDBKeyRange.bound(first, Number.POSITIVE_INFINITY);
}

/** @param {Uint8Array[]} blocks */
function joined(blocks) {
  const file = new Uint8Array(blocks.reduce((length, block) => length + block.length, 0));
  let offset = 0;
  for (const block of blocks) {
    file.set(block, offset);
    offset += block.length;
  }
  return file;
}

/**
 * @param {Uint8Array} block
 * @param {Uint8Array | undefined} stored
 */
function isSame(block, stored) {
  if (block.length !== stored?.length) return false;
  for (let at = 0; at < block.length; at++) if (block[at] !== stored[at]) return false;
  return true;
}

/**
 * Runs one transaction, on a connection of its own: Safari drops those that are left open.
 * @template Value
 * @template {"readonly" | "readwrite"} Mode
 * @param {Mode} mode
 * @param {(store: import("idb").IDBPObjectStore<unknown, ["files"], "files", Mode>) => Promise<Value>} use
 */
async function withStore(mode, use) {
  const database = await openDB("kingdomino", 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
  });
  try {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const [value] = await Promise.all([use(transaction.store), transaction.done]);
    return value;
  } finally {
    database.close();
  }
}
