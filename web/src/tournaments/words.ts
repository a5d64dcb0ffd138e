import type {
  GameInfo,
  GameScore,
  PlanInfo,
  TournamentBoard,
  TournamentState,
} from "../net/messages";
import { counted, figure, isolated } from "../ui/format";

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export const otherSide = (side: Side): Side => (side ? 0 : 1);

export const nounOf = ({ partners }: Pick<PlanInfo, "partners">) =>
  partners === "fixed" ? "team" : "player";
export const headingOf = (plan: Pick<PlanInfo, "partners">) =>
  nounOf(plan) === "team" ? "Teams" : "Players";

/** Such as "10 teams and 3 players". */
export function fieldInWords({ plan, entries, alone }: TournamentState): string {
  const whole = (entries > alone || !alone) && counted(entries - alone, nounOf(plan));
  return [whole, alone && counted(alone, "player")].filter(Boolean).join(" and ");
}

export const isPlayed = ({ table }: GameInfo) => table > 0;
export const latestGames = (board?: TournamentBoard) => board?.rounds.at(-1)?.games ?? [];

/** A stray digit, most likely: a long game has two high scores. */
export function oddScore(scores: number[]): number | undefined {
  const lower = Math.min(...scores.map(Math.abs));
  return scores.find((score) => Math.abs(score) >= Math.max(1000, 2 * lower));
}

const MOST_NAMED = 8;

export function inWords(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return (
    names.slice(0, MOST_NAMED).map(isolated).join(", ") + (more > 0 ? ` and ${more} more` : "")
  );
}

export function duration(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (!hours) return counted(minutes, "minute");
  return minutes % 60 ? `${hours} h ${minutes % 60} min` : counted(hours, "hour");
}

/** Such as "4 hands a game, then to 300". */
export function lengthsInWords({ stages, rules }: PlanInfo): string {
  const lengths = stages.map(({ length }) => {
    const { target, hands } = length.target || length.hands ? length : rules.fields;
    return target ? `games to ${target}` : `${counted(Number(hands), "hand")} a game`;
  });
  return [...new Set(lengths)].join(", then ");
}

export function ordinal(place: number): string {
  const kind = new Intl.PluralRules("en-US", { type: "ordinal" }).select(place);
  return place + ({ one: "st", two: "nd", few: "rd" }[kind as string] ?? "th");
}

/** "Round 2 of 3" starts as "round 2", and "Semifinals" as "the semifinals". */
export function toStart(round: string): string {
  const name = round.toLowerCase().replace(/^(round \d+) of \d+$|^the /, "$1");
  return /round \d+$/.test(name) ? `Start ${name}` : `Start the ${name}`;
}

/** The winner first. */
export function scoreInWords({ sides }: GameInfo, { scores, winner }: GameScore): string {
  if (winner === null) return "Both sides forfeit";
  const name = isolated(sides[winner].name);
  if (!scores) return `${name} won by forfeit`;
  return `${name} won, ${figure(scores[winner])} to ${figure(scores[otherSide(winner)])}`;
}

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Whatever the case or accents. */
export const matches = (typed: string, ...names: string[]) =>
  folded(names.join("\n")).includes(folded(typed.trim()));

export const sameName = (one: string, other: string) => folded(one.trim()) === folded(other.trim());

const firstWord = (name: string) => folded(name).trim().split(/\s/)[0];
export const sameFirstName = (one: string, other: string) => firstWord(one) === firstWord(other);
