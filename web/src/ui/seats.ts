export const SEAT_NAMES = ["North", "East", "South", "West"] as const;
export const SOUTH = 2;
/** Clockwise round the screen. */
export const PLACES = ["bottom", "left", "top", "right"] as const;
export type Place = (typeof PLACES)[number];
/** Starting with the side at the bottom of the screen. */
export const SIDE_COLOURS = ["var(--us)", "var(--them)", "var(--third)", "var(--fourth)"];

/** Every seat of a table, clockwise from `first`. */
export function seatsFrom(first: number, seats: readonly unknown[]): number[] {
  return seats.map((_, steps) => (first + steps) % seats.length);
}
