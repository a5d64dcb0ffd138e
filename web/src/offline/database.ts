/** IndexedDB, for `spades/offline/rows.py`, which says what the rows hold. */

type Key = (string | number)[];
type Row = [key: Key, value: unknown];
export type Written = "done" | "conflict" | "full" | "failed";

export interface Changes {
  present: Key[];
  delete: Key[];
  add: Row[];
  put: Row[];
}

// One store for every kind of row: a new kind then needs no upgrade, which an open tab would block.
const STORE = "rows";
let opened: Promise<IDBDatabase> | undefined;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function open(): Promise<IDBDatabase> {
  opened ??= (async () => {
    const request = indexedDB.open("spades", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  })();
  return opened;
}

async function begin(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const on = (database: IDBDatabase) =>
    database.transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
  try {
    return on(await open());
  } catch {
    opened = undefined; // A phone closes the connection of a page that it has put to sleep.
    return on(await open());
  }
}

/** An array sorts after every number and string. */
const under = (prefix: Key, start = 0) =>
  IDBKeyRange.bound(start ? [...prefix, start] : prefix, [...prefix, []]);

export async function read(prefix: Key, start: number): Promise<Row[]> {
  const store = await begin("readonly");
  const range = under(prefix, start);
  const [keys, values] = await Promise.all([
    result(store.getAllKeys(range)),
    result(store.getAll(range)),
  ]);
  return keys.map((key, index) => [key as Key, values[index]]);
}

export async function write(changes: Changes): Promise<Written> {
  const store = await begin("readwrite");
  const { transaction } = store;
  let missing = false;
  for (const key of changes.present) {
    const count = store.count(key);
    count.onsuccess = () => {
      missing = count.result === 0;
      if (missing) transaction.abort();
    };
  }
  for (const prefix of changes.delete) store.delete(under(prefix));
  for (const [key, value] of changes.add) store.add(value, key);
  for (const [key, value] of changes.put) store.put(value, key);
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve("done");
    transaction.onabort = () => {
      const cause = transaction.error?.name;
      if (missing || cause === "ConstraintError") resolve("conflict");
      else resolve(cause === "QuotaExceededError" ? "full" : "failed");
    };
  });
}
