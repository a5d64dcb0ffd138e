import type { HandSeat, Judgement } from "../net/messages";
import { counted } from "../ui/format";

export const VERDICTS: Record<Judgement["verdict"], string> = {
  best: "Best",
  close: "Close",
  mistake: "Mistake",
  forced: "Forced",
  equal: "Equal",
};

export const nameOf = (seat: HandSeat | undefined) => (seat?.you ? "You" : (seat?.name ?? ""));

export const points = (amount: number) => counted(Math.round(amount), "point");

/** At some scores a move loses the game without losing points, or the other way round. */
export function costOf({ cost, win_cost }: Judgement): string[] {
  return [
    ...(cost >= 0.5 ? [`−${points(cost)}`] : []),
    ...(win_cost >= 0.0005 ? [`−${(win_cost * 100).toFixed(1)}% to win`] : []),
  ];
}

export function whenOf({ kind, trick }: Judgement): string {
  return trick ? `Trick ${trick}` : kind === "pass" ? "The pass" : "The bid";
}

/** "Ace of spades" in the middle of a sentence. */
export const lowered = (label: string) => label.charAt(0).toLowerCase() + label.slice(1);

/** "played the ace of spades", "bid 3". */
export function done({ kind, played }: Judgement): string {
  return kind === "card"
    ? `played the ${lowered(played)}`
    : lowered(played).replace(/^pass/, "passed");
}
