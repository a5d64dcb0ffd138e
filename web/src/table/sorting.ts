import { printedSuit, type Suit } from "../ui/cards";
import type { Settings } from "../ui/settings";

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
