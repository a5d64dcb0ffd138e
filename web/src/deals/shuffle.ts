// Not crypto.subtle: browsers withhold it over plain HTTP, as on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** The shuffle of docs/deals.md, top card first. */
export function reshuffle(secret: string, entropy: readonly string[], deck: readonly string[]) {
  const seed = [secret, ...entropy].join(":");
  return deck
    .map((card) => ({ card, key: hashOf(`${seed}:${card}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}

/** A hand for each seat's randomness. */
export function redeal(secret: string, entropy: readonly string[], deck: readonly string[]) {
  const shuffled = reshuffle(secret, entropy, deck);
  const size = deck.length / entropy.length;
  return entropy.map((_, seat) => shuffled.slice(size * seat, size * (seat + 1)));
}

/** For each of two seats, the two cards that it chooses between at each of its turns. */
export function turnsOf(stock: readonly string[], dealer: number): string[][][] {
  const turns = stock.flatMap((_, at) => (at % 2 ? [] : [stock.slice(at, at + 2)]));
  return [0, 1].map((seat) => turns.filter((_, turn) => turn % 2 === Number(seat === dealer)));
}
