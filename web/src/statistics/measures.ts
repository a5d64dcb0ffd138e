import type { Figures, Luck } from "../net/messages";
import { counted, percent } from "../ui/format";

export interface Measure {
  name: string;
  /** What is divided by what. */
  parts(figures: Figures): [number, number];
  isShare: boolean;
  note(figures: Figures): string;
}

function share(name: string, parts: Measure["parts"], noun: string): Measure {
  function note(figures: Figures) {
    const [amount, count] = parts(figures);
    return count ? `${amount} of ${counted(count, noun)}` : "None yet";
  }
  return { name, parts, isShare: true, note };
}

export const MEASURES: Measure[] = [
  share("Wins", (f) => [f.wins, f.games], "game"),
  share("Contracts made", (f) => [f.contracts_made, f.contracts], "contract"),
  share("Bids exactly right", (f) => [f.bids_exact, f.bids], "bid"),
  share("Nils made", (f) => [f.nils_made, f.nils], "nil"),
  {
    name: "Bags a hand",
    parts: (f) => [f.bags, f.hands],
    isShare: false,
    note: (f) => `over ${counted(f.hands, "hand")}`,
  },
  {
    name: "Points lost a hand",
    parts: (f) => [f.points_lost, f.reviewed],
    isShare: false,
    note: (f) => `${counted(f.reviewed, "hand")} reviewed`,
  },
];

export function valueIn(figures: Figures, measure: Measure): number | null {
  const [amount, count] = measure.parts(figures);
  return count ? amount / count : null;
}

export function written(value: number | null, { isShare }: Measure): string {
  if (value === null) return "–";
  return isShare ? percent(value) : value.toFixed(1);
}

/** How many standard deviations from a fair deal's average. */
export const oddness = ({ dealt, expected, spread }: Luck) => (dealt - expected) / (spread || 1);

export function luckInWords(luck: Luck): string {
  const z = oddness(luck);
  const direction = z > 0 ? "more" : "fewer";
  if (Math.abs(z) <= 1) return "About average.";
  if (Math.abs(z) <= 2) return `A little ${direction} than average, as often happens.`;
  return `Clearly ${direction} than average: a rare run of ${z > 0 ? "good" : "bad"} cards.`;
}
