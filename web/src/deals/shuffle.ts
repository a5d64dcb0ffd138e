// Not crypto.subtle: browsers withhold it over plain HTTP, as on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** The shuffle of docs/deals.md: a hand for each seat's randomness, North's first. */
export function redeal(secret: string, entropy: readonly string[], deck: readonly string[]) {
  const seed = [secret, ...entropy].join(":");
  const shuffled = deck
    .map((card) => ({ card, key: hashOf(`${seed}:${card}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
  const size = deck.length / entropy.length;
  return entropy.map((_, seat) => shuffled.slice(size * seat, size * (seat + 1)));
}
