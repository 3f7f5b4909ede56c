// Keeps the SQLite file in IndexedDB, where it is replaced whole or not at all.

/** @import { PyBuffer } from "pyodide/ffi" */

import { openDB } from "idb";

/** @typedef {"FULL" | "REFUSED" | "OVERTAKEN"} Problem */

const STORE = "files";
const FILE = "kingdomino.sqlite";
const REVISION = "revision";

export class Storage {
  /** Counts the saves. Only who has seen the latest may write over it. */
  #revision = 0;
  #onFirstSave;
  #hasSaved = false;

  /** @param {() => void} onFirstSave */
  constructor(onFirstSave) {
    this.#onFirstSave = onFirstSave;
  }

  /** @returns {Promise<{ file: Uint8Array | undefined, problem: Problem | undefined }>} */
  async load() {
    try {
      const [file, revision] = await withStore("readonly", (store) =>
        Promise.all([store.get(FILE), store.get(REVISION)]),
      );
      this.#revision = revision ?? 0;
      return { file, problem: undefined };
    } catch {
      return { file: undefined, problem: "REFUSED" };
    }
  }

  /**
   * Resolves once the file is on the disk, or else with why it is not.
   * @param {PyBuffer} contents
   * @returns {Promise<Problem | undefined>}
   */
  async save(contents) {
    const file = contents.toJs();
    try {
      const isLatest = await withStore("readwrite", async (store) => {
        if (((await store.get(REVISION)) ?? 0) !== this.#revision) return false;
        await Promise.all([store.put(file, FILE), store.put(this.#revision + 1, REVISION)]);
        return true;
      });
      if (!isLatest) return "OVERTAKEN";
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "FULL" : "REFUSED";
    }
    this.#revision++;
    if (!this.#hasSaved) this.#onFirstSave();
    this.#hasSaved = true;
  }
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
