/** What the page itself remembers, such as settings and finished lessons, as part of an export. */

/** These vouch for deals that this very browser saw. */
const NOT_MOVED = ["spades.deals", "spades.randomness", "spades.sets"];
const moves = (key: string) => key.startsWith("spades.") && !NOT_MOVED.includes(key);
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function notes(): Record<string, string> {
  return Object.fromEntries(Object.entries(localStorage).filter(([key]) => moves(key)));
}

/** Lists are joined, so that nothing done on either device is lost. Otherwise the file decides. */
export function merged(here: unknown, there: unknown): unknown {
  if (Array.isArray(here) && Array.isArray(there)) {
    return [...new Map([...here, ...there].map((each) => [JSON.stringify(each), each])).values()];
  }
  if (!isObject(here) || !isObject(there)) return there;
  const both = Object.entries(there).map(([name, value]) => [name, merged(here[name], value)]);
  return { ...here, ...Object.fromEntries(both) };
}

export function bringBack(brought: Record<string, string>): void {
  for (const [key, text] of Object.entries(brought).filter(([key]) => moves(key))) {
    const value = merged(JSON.parse(localStorage.getItem(key) ?? "null"), JSON.parse(text));
    localStorage.setItem(key, JSON.stringify(value));
    // As another tab's change would, this has `remembered` read it again.
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}
