import type { RoomState } from "../net/messages";

export const SEAT_NAMES = ["North", "East", "South", "West"] as const;

export const partnerOf = (seat: number, { rules }: RoomState) =>
  rules.sides === 2 ? (seat + 2) % 4 : null;

/** Keeps a name in any script from reordering the words around it, where `<bdi>` cannot go. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** A name's first character as a reader sees it, which for a flag or a family is several. */
export function initialOf(name: string): string {
  const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(name) : [];
  return (first?.segment ?? [...name][0] ?? "").toUpperCase();
}
