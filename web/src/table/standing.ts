import type { Snapshot } from "../net/connection";
import type { SideState } from "../net/messages";

/** How a side stands with its contract, in a word or two. */
export function standing(
  side: SideState,
  { room, play }: Pick<Snapshot, "room" | "play">,
): { text: string; tone?: string } {
  const seats = side.seats.flatMap((seat) => play.seats[seat] ?? []);
  if (play.bids_itself) return { text: `${side.tricks} won` };
  if (seats.every(({ bid }) => bid === null)) return { text: "No bid" };
  const { tricks } = room.rules;
  if (side.state === "set")
    return { text: side.contract > tricks ? `Over ${tricks}` : "Set", tone: "bad" };
  if (side.state === "open") return { text: `Needs ${side.needs}` };
  if (side.contract === 0) {
    const nils = seats.flatMap(({ nil }) => nil ?? []);
    if (nils.includes("failed")) return { text: "Nil failed", tone: "bad" };
    if (nils.length) return { text: nils.length > 1 ? "Two nils" : "Nil" };
    if (side.needs === 0) return { text: "Bid 0" };
  }
  return { text: side.needs ? `Made +${-side.needs}` : "Made", tone: "good" };
}

/** Counts the bags of the hand in play too, though they are not scored yet. */
export function nearBagLimit({ bags, new_bags }: SideState, limit: number | null): boolean {
  return limit !== null && bags + new_bags >= limit * 0.7;
}
