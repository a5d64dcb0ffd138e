// Not crypto.subtle: browsers withhold it over plain HTTP, as on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** The shuffle of docs/deals.md: the four hands, North's first. */
export function redeal(secret: string, entropy: readonly string[], deck: readonly string[]) {
  const seed = [secret, ...entropy].join(":");
  const shuffled = deck
    .map((card) => ({ card, key: hashOf(`${seed}:${card}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
  return [0, 1, 2, 3].map((seat) => shuffled.slice(13 * seat, 13 * (seat + 1)));
}
