import { remembered } from "../ui/remembered";

const DEALS_KEPT = 40;

// Kept across reloads, so that a deal can be checked against what this browser really added.
const added = remembered("spades.entropy", { byHash: {} as Record<string, string> });

/** What this browser added to the deal sealed with `hash`, if anything. */
export function entropyAdded(hash: string): string | undefined {
  return added.get().byHash?.[hash];
}

/** This browser's 128 random bits for the deal sealed with `hash`. */
export function entropyFor(hash: string): string {
  const known = entropyAdded(hash);
  if (known) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const recent = Object.entries(added.get().byHash ?? {}).slice(1 - DEALS_KEPT);
  added.set({ byHash: { ...Object.fromEntries(recent), [hash]: value } });
  return value;
}
