import type { Snapshot } from "../net/connection";
import type { PlayState, SideState } from "../net/messages";

/** How a side stands with its contract, in a word or two. */
export function standing(
  side: SideState,
  { room, play }: Pick<Snapshot, "room" | "play">,
): { text: string; tone?: string } {
  const seats = side.seats.flatMap((seat) => play.seats[seat] ?? []);
  if (play.bids_itself) return { text: `${side.tricks} won` };
  if (seats.every(({ bid }) => bid === null)) return { text: "To bid" };
  if (play.misdeal) return { text: `Bid ${side.contract}` };
  const { tricks } = room.rules;
  if (side.state === "set")
    return { text: side.contract > tricks ? `Over ${tricks}` : "Set", tone: "bad" };
  if (side.state === "open" && (side.contract || side.needs))
    return { text: `Needs ${side.needs}` };
  if (side.contract === 0) {
    const nils = seats.flatMap(({ nil }) => nil ?? []);
    if (nils.includes("failed")) return { text: "Nil failed", tone: "bad" };
    if (nils.length) return { text: nils.length > 1 ? "Two nils" : "Nil" };
    if (side.needs === 0) return { text: "Bid 0" };
  }
  return { text: side.needs ? `Made +${-side.needs}` : "Made", tone: "good" };
}

export const totalBid = ({ sides }: PlayState) =>
  sides.reduce((sum, side) => sum + side.contract, 0);

/** Why a hand was thrown in at its last bid. */
export const tooLow = ({ room, play }: Pick<Snapshot, "room" | "play">) =>
  `The bids come to ${totalBid(play)}, and must reach ${room.rules.fields.table_minimum}.`;

/** Counts the bags of the hand in play too, though they are not scored yet. */
export function nearBagLimit({ bags, new_bags }: SideState, limit: number | null): boolean {
  return limit !== null && bags + new_bags >= limit * 0.7;
}

/** A trick beyond a player's own bid is `spare` until their side has more than it needs. */
export type Pip = "owed" | "won" | "spare" | "bag";

/** One for each trick that a seat has bid, and then one for each that it has taken beyond. */
export function pipsOf(seat: number, { seats, sides, turn }: PlayState): Pip[] {
  const bidBy = (who: number) => Number(seats[who]?.bid) || 0;
  const overBy = (who: number) => Math.max(0, (seats[who]?.tricks ?? 0) - bidBy(who));
  const side = sides.find((each) => each.seats.includes(seat));
  // A nil's tricks are not bags under all rules, so they are the last to be shown as such.
  const order = [...(side?.seats ?? [])].sort((a, b) => bidBy(b) - bidBy(a));
  const shown = order.slice(0, order.indexOf(seat)).reduce((sum, who) => sum + overBy(who), 0);
  // Once the hand is scored, its bags are no longer new.
  const sideBags = turn === null ? -(side?.needs ?? 0) : (side?.new_bags ?? 0);
  const bags = Math.min(overBy(seat), Math.max(0, sideBags - shown));
  const won = (seats[seat]?.tricks ?? 0) - overBy(seat);
  const some = (count: number, pip: Pip) => Array<Pip>(count).fill(pip);
  return [
    ...some(won, "won"),
    ...some(bidBy(seat) - won, "owed"),
    ...some(overBy(seat) - bags, "spare"),
    ...some(bags, "bag"),
  ];
}
