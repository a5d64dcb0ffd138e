import type { HandReview, HandSeat, Judgement } from "../net/messages";
import { counted } from "../ui/format";

export const VERDICTS: Record<Judgement["verdict"], string> = {
  best: "Best",
  close: "Close",
  mistake: "Mistake",
  forced: "Forced",
  equal: "Equal",
  claimed: "Claimed",
  copied: "Original",
  stand_in: "Stand-in",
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

export function mistakesIn(hands: readonly HandReview[]): Judgement[] {
  return hands.flatMap((hand) => hand.judgements).filter((each) => each.verdict === "mistake");
}

/** What mistakes lost together: points, or where they cost none, the chance of winning. */
export function lostBy(mistakes: readonly Pick<Judgement, "cost" | "win_cost">[]): string {
  const total = (of: "cost" | "win_cost") => mistakes.reduce((sum, each) => sum + each[of], 0);
  if (total("cost") >= 0.5) return `${points(total("cost"))} lost`;
  return `${(total("win_cost") * 100).toFixed(1)}% chance of winning lost`;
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
