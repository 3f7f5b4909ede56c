// Keeps the SQLite file in IndexedDB, in numbered blocks. A save writes those that changed, as one.

/** @import { Changes } from "./watched_file.js" */

import { openDB } from "idb";

/** @typedef {"FULL" | "REFUSED" | "OVERTAKEN"} Problem */

const STORE = "files";
const REVISION = "revision";
const COPIES = IDBKeyRange.bound("kingdomino.", "kingdomino.\uffff");

export class Storage {
  /** Counts the saves. Only who has seen the latest may write over it. */
  #revision = 0;
  /** @type {Changes["blocks"]} Those of failed saves, for the next one. */
  #unsaved = new Map();

  /** @returns {Promise<{ blocks: Uint8Array[], problem?: Problem }>} */
  async load() {
    try {
      const [blocks, revision] = await withStore("readonly", (store) =>
        Promise.all([store.getAll(blocksFrom(0)), store.get(REVISION)]),
      );
      this.#revision = revision ?? 0;
      return { blocks };
    } catch {
      return { blocks: [], problem: "REFUSED" };
    }
  }

  /**
   * Resolves once the changes are on the disk, or else with why they are not.
   * @param {Changes} changes
   * @param {[string, Uint8Array][]} copies Earlier states of the file, to keep under their names.
   * @param {boolean} dropsEarlier Whether the copies that were kept before are to go.
   * @returns {Promise<Problem | undefined>}
   */
  async save({ count, blocks }, copies, dropsEarlier) {
    this.#unsaved = new Map([...this.#unsaved, ...blocks].filter(([at]) => at < count));
    try {
      const isLatest = await withStore("readwrite", async (store) => {
        if (((await store.get(REVISION)) ?? 0) !== this.#revision) return false;
        if (dropsEarlier) await store.delete(COPIES);
        await Promise.all([
          ...[...this.#unsaved, ...copies].map(([key, bytes]) => store.put(bytes, key)),
          store.delete(blocksFrom(count)),
          store.put(this.#revision + 1, REVISION),
        ]);
        return true;
      });
      if (!isLatest) return "OVERTAKEN";
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "FULL" : "REFUSED";
    }
    this.#unsaved.clear();
    this.#revision++;
  }
}

/** @param {number} first */
function blocksFrom(first) {
  return IDBKeyRange.bound(first, Number.POSITIVE_INFINITY);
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
