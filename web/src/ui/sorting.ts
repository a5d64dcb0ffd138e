import { printedSuit, type Suit } from "./cards";
import type { Settings } from "./settings";

export function suitInPlay(card: string, promoted: readonly string[]): Suit {
  return promoted.includes(card) ? "S" : printedSuit(card);
}

/**
 * A hand from left to right, with red and black suits taking turns and spades at one end.
 * The server sends each suit from low to high, so no ranks are compared here.
 */
export function arrange(
  hand: readonly string[],
  promoted: readonly string[],
  { spadesOn, highCardsOn }: Pick<Settings, "spadesOn" | "highCardsOn">,
): string[] {
  const suits: Suit[] = ["D", "C", "H", "S"];
  if (spadesOn === "left") suits.reverse();
  const ranked = highCardsOn === "right" ? hand : [...hand].reverse();
  return suits.flatMap((suit) => ranked.filter((card) => suitInPlay(card, promoted) === suit));
}

/** Where a hand laid out in two rows breaks: the suits of the upper row, as near half as can be. */
export function upperSuits(cards: readonly string[], promoted: readonly string[]): Suit[] {
  const suits = cards.map((card) => suitInPlay(card, promoted));
  const breaks = [...suits.keys()].filter((place) => suits[place] !== suits[place - 1]);
  const offHalf = (place: number) => Math.abs(place - suits.length / 2);
  const best = breaks.sort((a, b) => offHalf(a) - offHalf(b))[0];
  return [...new Set(suits.slice(0, best))];
}
