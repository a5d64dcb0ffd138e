/** Names for cards, which travel as two letters: "AS", "TH", and "BJ" and "LJ" for the jokers. */

export type Suit = "S" | "H" | "D" | "C";

export const SUIT_NAMES: Record<Suit, string> = {
  S: "spades",
  H: "hearts",
  D: "diamonds",
  C: "clubs",
};

const RANK_NAMES: Record<string, string> = { A: "Ace", K: "King", Q: "Queen", J: "Jack", T: "10" };

export const isJoker = (card: string) => card === "BJ" || card === "LJ";

/** The suit printed on a card. Which suit it plays as is for the server to say. */
export const printedSuit = (card: string) => (isJoker(card) ? "S" : card.charAt(1)) as Suit;

/** What the card's corner says: "A", "10". */
export function rankMark(card: string): string {
  if (isJoker(card)) return card;
  return card.startsWith("T") ? "10" : card.charAt(0);
}

/** "Ace of spades", "10 of hearts", "Big joker". */
export function cardName(card: string): string {
  if (isJoker(card)) return card === "BJ" ? "Big joker" : "Little joker";
  const rank = card.charAt(0);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[printedSuit(card)]}`;
}
