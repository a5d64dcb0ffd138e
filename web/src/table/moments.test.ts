import { expect, test } from "vitest";
import type { HandResult, PlayState, ScoreLine } from "../net/messages";
import { snapshotOf } from "./fixtures";
import { momentsOfHand, momentsOfTrick } from "./moments";
import { Seating } from "./seating";

const start = snapshotOf(null);
const seating = new Seating(start.room, start.play);

function changed(seat: number, mine: object, side: object = {}): PlayState {
  const { seats, sides } = start.play;
  return {
    ...start.play,
    seats: seats.map((each, place) => (place === seat ? { ...each, ...mine } : each)),
    sides: sides.map((each, place) => (place === seat % 2 ? { ...each, ...side } : each)),
  };
}

const after = (before: PlayState, play: PlayState) =>
  momentsOfTrick(before, { ...start, play }, seating);

test("a nil is broken once, and that is good news only to the other side", () => {
  const failed = changed(1, { bid: "blind", nil: "failed" });
  expect(after(start.play, failed)).toEqual([
    { kind: "nil broken", title: "Blind nil broken", detail: "Eli takes a trick", welcome: true },
  ]);
  expect(after(failed, failed)).toEqual([]);
  expect(after(start.play, changed(0, { bid: 0, nil: "failed" }))[0]?.welcome).toBe(false);
});

test("a set is told when it becomes certain, unless the score is about to tell it", () => {
  const set = changed(0, {}, { state: "set", contract: 7 });
  expect(after(start.play, set)).toMatchObject([{ detail: "We cannot make 7", welcome: false }]);
  expect(after(start.play, { ...set, phase: "dealing" })).toEqual([]);
});

test("a hand's moments come from its score, the largest first", () => {
  const line = (kind: string, points: number, seat: number | null = null) =>
    ({ kind, points, seat }) as ScoreLine;
  const hand = {
    bids: [4, 3, "blind", 3],
    tricks: [4, 5, 0, 4],
    sides: [
      { lines: [line("contract", 40), line("nil", 200, 2)] },
      { lines: [line("contract", 60), line("bags", 3), line("penalty", -100)] },
    ],
  } as HandResult;
  expect(momentsOfHand(hand, seating)).toMatchObject([
    { title: "Blind nil made", detail: "You +200", welcome: true },
    { title: "Bag penalty", detail: "Them −100", welcome: true },
  ]);
});
