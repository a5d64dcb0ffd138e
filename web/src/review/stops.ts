import type { ReplayFrame } from "../net/messages";

type Frame = Pick<ReplayFrame, "next" | "trick_number">;

/** The frames worth stopping at: with every card face up, a player's look changes nothing. */
export function stopsOf(frames: readonly Frame[]): number[] {
  return [...frames.keys()].filter((index) => frames[index]?.next?.kind !== "look");
}

/** The first stop at or after a move, else the end. */
export function stopAt(stops: readonly number[], move: number): number {
  return stops.find((stop) => stop >= move) ?? stops.at(-1) ?? 0;
}

/** The next lead in either direction, else that end of the hand. */
export function leadFrom(frames: readonly Frame[], move: number, by: 1 | -1): number {
  const leads = [...frames.keys()].filter(
    (index) => frames[index]?.trick_number !== (frames[index - 1]?.trick_number ?? null),
  );
  return by > 0
    ? (leads.find((lead) => lead > move) ?? frames.length - 1)
    : (leads.filter((lead) => lead < move).at(-1) ?? 0);
}
