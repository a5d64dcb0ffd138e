import type { MistakeEntry, PuzzleEntry } from "../net/messages";
import type { Progress } from "./progress";

/** In place of a theme. */
export const OWN_MISTAKES = "mistakes";
const HOUR = 3_600_000;
const PUZZLES_BETWEEN_MISTAKES = 3;
const NEAREST = 12;

export interface Stock {
  puzzles: readonly PuzzleEntry[];
  mistakes: readonly MistakeEntry[];
}

export const unsolved = (mistakes: readonly MistakeEntry[], progress: Progress) =>
  mistakes.filter(({ id }) => progress.mistakes[id] !== true);

/** The id of the puzzle to follow `last`. There is none when every mistake has been solved. */
export function nextPuzzle(
  { puzzles, mistakes }: Stock,
  progress: Progress,
  theme: string | undefined,
  last?: string,
  now = Date.now(),
): string | undefined {
  const missedAt = ({ id }: MistakeEntry) => Number(progress.mistakes[id] ?? 0);
  const own = unsolved(mistakes, progress).sort((a, b) => missedAt(a) - missedAt(b));
  if (theme === OWN_MISTAKES) return own[0]?.id;

  const dueAt = (each: MistakeEntry) =>
    missedAt(each) ? missedAt(each) + 20 * HOUR : each.at + HOUR;
  const due = own.find((each) => now > dueAt(each));
  if (due && !theme && progress.sinceMistake >= PUZZLES_BETWEEN_MISTAKES) return due.id;

  const lastTheme = puzzles.find(({ id }) => id === last)?.theme;
  const wanted = puzzles.filter((each) => each.id !== last && (!theme || each.theme === theme));
  const fresh = wanted.filter(({ id }) => !(id in progress.tried));
  const varied = fresh.filter((each) => each.theme !== lastTheme);
  const missed = wanted.filter(({ id }) => !progress.tried[id]);
  const distance = ({ rating }: PuzzleEntry) => Math.abs(rating - progress.rating);
  const near = [varied, fresh, missed]
    .find((some) => some.length)
    ?.sort((a, b) => distance(a) - distance(b))
    .slice(0, theme ? NEAREST / 3 : NEAREST);
  const pool = near ?? wanted;
  return pool[Math.floor(Math.random() * pool.length)]?.id;
}
