import { expect, test } from "vitest";
import type { PuzzleEntry } from "../net/messages";
import { nextPuzzle, OWN_MISTAKES } from "./choosing";
import { afterAnswer, NO_PROGRESS, type Progress } from "./progress";

const HOUR = 3_600_000;
const puzzles: PuzzleEntry[] = Array.from({ length: 100 }, (_, n) => ({
  id: `p${n}`,
  theme: n % 2 ? "dodge-bags" : "cover-a-nil",
  rating: 800 + 10 * n,
}));
const mistakes = [
  { id: "game-0-9", at: 0 },
  { id: "game-1-4", at: 0 },
];
const stock = { puzzles, mistakes };
const find = (id?: string) => puzzles.find((each) => each.id === id) as PuzzleEntry;

test("puzzles follow the rating, change theme, and never repeat while there are new ones", () => {
  let progress: Progress = { ...NO_PROGRESS, rating: 1300 };
  const first = find(nextPuzzle(stock, progress, undefined, "p0", 0));
  expect(Math.abs(first.rating - 1300)).toBeLessThanOrEqual(120);
  expect(first.theme).toBe("dodge-bags");
  for (let count = 0; count < 50; count++) {
    const next = find(nextPuzzle(stock, progress, "cover-a-nil"));
    expect([next.theme, next.id in progress.tried]).toEqual(["cover-a-nil", false]);
    progress = afterAnswer(progress, next, next.id !== "p4", 0);
  }
  expect(nextPuzzle(stock, progress, "cover-a-nil")).toBe("p4");
});

test("only a first try is rated, and a surprise counts for more", () => {
  const after = (id: string, right: boolean, before = NO_PROGRESS) =>
    afterAnswer(before, find(id), right, 0);
  expect([after("p20", true).rating, after("p20", false).rating]).toEqual([1040, 960]);
  expect(after("p60", true).rating).toBe(1073);
  expect(after("p20", true, after("p20", false)).rating).toBe(960);
});

test("a mistake comes back an hour after its game, again a day after a miss, and then no more", () => {
  const next = (progress: Progress, hours: number) =>
    nextPuzzle(
      { puzzles: [], mistakes },
      { ...progress, sinceMistake: 3 },
      undefined,
      "",
      hours * HOUR,
    );
  const answer = (before: Progress, id: string, right: boolean) =>
    afterAnswer(before, { id, rating: null }, right, 2 * HOUR);
  expect([next(NO_PROGRESS, 0.5), next(NO_PROGRESS, 2)]).toEqual([undefined, "game-0-9"]);
  expect(nextPuzzle(stock, NO_PROGRESS, OWN_MISTAKES, "", 0)).toBe("game-0-9");
  const missed = answer(answer(NO_PROGRESS, "game-0-9", false), "game-1-4", true);
  expect([next(missed, 3), next(missed, 26), missed.rating]).toEqual([undefined, "game-0-9", 1000]);
  expect(nextPuzzle(stock, answer(missed, "game-0-9", true), OWN_MISTAKES)).toBeUndefined();
});
