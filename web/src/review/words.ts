import type { Judgement, StudySeat } from "../net/messages";
import { counted } from "../table/seating";

export const VERDICTS: Record<Judgement["verdict"], string> = {
  best: "Best",
  close: "Close",
  mistake: "Mistake",
  forced: "Forced",
  equal: "Equal",
};

export const nameOf = (seat: StudySeat | undefined) => (seat?.you ? "You" : (seat?.name ?? ""));

/** Never rounds a doubt away to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  if (chance < 1 && chance >= 0.995) return "over 99%";
  return `${Math.round(chance * 100)}%`;
}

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

export function dayOf(at: number, withTime = false): string {
  const thisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return new Date(at).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    ...(thisYear ? {} : { year: "numeric" }),
    ...(withTime && { hour: "numeric", minute: "2-digit" }),
  });
}
