import { expect, test } from "vitest";
import type { ReplayMove } from "../net/messages";
import { leadFrom, stopAt, stopsOf } from "./stops";

const frame = (kind: ReplayMove["kind"] | null, trick_number: number | null = null) => ({
  next: kind && { seat: 0, kind, bid: null, cards: [] },
  trick_number,
});
const FRAMES = [
  ...(["look", "bid", "look", "bid"] as const).map((kind) => frame(kind)),
  ...[1, 1, 1, 1, 2, 2].map((trick) => frame("card", trick)),
  frame(null, 2),
];

test("looks are stepped over, and a move past the end is the end", () => {
  const stops = stopsOf(FRAMES);
  expect([0, 1, 2, 99].map((move) => stopAt(stops, move))).toEqual([1, 1, 3, 10]);
});

test("a jump goes from lead to lead, and then to the ends", () => {
  expect([1, 4, 8].map((move) => leadFrom(FRAMES, move, 1))).toEqual([4, 8, 10]);
  expect([10, 8, 4].map((move) => leadFrom(FRAMES, move, -1))).toEqual([8, 4, 0]);
});
