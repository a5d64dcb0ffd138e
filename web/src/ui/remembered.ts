import { useLayoutEffect, useState } from "preact/hooks";

export interface Remembered<T> {
  get(): T;
  set(changes: Partial<T>): void;
  subscribe(listener: () => void): () => void;
}

/** What is stored for each key of `defaults`, where it is still of the right type. */
function load<T extends object>(key: string, defaults: T): T {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
    const entries = Object.entries(defaults).map(([name, fallback]) => [
      name,
      typeof stored[name] === typeof fallback ? stored[name] : fallback,
    ]);
    return Object.fromEntries(entries);
  } catch {
    return defaults;
  }
}

/** Choices shared by this browser's tabs. Without storage they last until the page closes. */
export function remembered<T extends object>(key: string, defaults: T): Remembered<T> {
  let value = load(key, defaults);
  const listeners = new Set<() => void>();
  const changed = () => {
    for (const listener of listeners) listener();
  };
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    value = load(key, defaults);
    changed();
  });
  return {
    get: () => value,
    set(changes) {
      value = { ...value, ...changes };
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Private browsing, or a full disk.
      }
      changed();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useRemembered<T>(store: Remembered<T>): T {
  const [, setValue] = useState(store.get());
  useLayoutEffect(() => store.subscribe(() => setValue(store.get())), [store]);
  return store.get();
}
