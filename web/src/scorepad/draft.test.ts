import { expect, test } from "vitest";
import type { PadHand } from "../net/messages";
import { type Bid, draftOf, nextSlot, type Slot, withBid, withTricks, written } from "./draft";

const side = (seats: number[]) => ({
  name: "",
  seats,
  score: 0,
  bags: 0,
  sets: 0,
  sets_running: 0,
});
const pad = {
  names: ["Ann", "Bo", "Cy", "Di"],
  sides: [side([0, 2]), side([1, 3])],
  rules: { tricks: 13, nil_stake: 100, fields: {} },
};
const fresh = { number: 1, bidders: [[1], [2], [3], [0]], bids: null, tricks: null, reneges: [] };
const hand = fresh as unknown as PadHand;
const bidOf = (seat: number): Slot => ({ kind: "bid", seat, seats: [seat] });

function press(keys: Bid[], draft = draftOf(pad, hand)) {
  return keys.reduce((last, key) => {
    const slot = nextSlot(pad, hand, last) as Slot;
    return slot.kind === "bid"
      ? withBid(pad, last, slot, key)
      : withTricks(last, slot, Number(key));
  }, draft);
}

test("four bids and one count make a hand", () => {
  expect(written(pad, hand, press([2, 3, 4]))).toBeNull();
  expect(written(pad, hand, press([2, 3, 4, 1]))?.tricks).toBeNull();
  expect(written(pad, hand, press([2, 3, 4, 1, 5]))).toMatchObject({
    bids: [1, 2, 3, 4],
    tricks: [5, 8, 0, 0],
  });
});

test("counts that do not add up are not sent", () => {
  expect(written(pad, hand, press([2, 3, 4, 1, 7, 7]))?.tricks).toBeNull();
  expect(written(pad, hand, press([2, 3, 4, 1, 7, 6]))?.tricks).toEqual([7, 6, 0, 0]);
});

test("a nil's side is counted player by player, and again if the nil is taken back", () => {
  const draft = press([2, 0, 4, 5, 6, 1]);
  expect(written(pad, hand, draft)?.tricks).toEqual([6, 6, 1, 0]);
  expect(withBid(pad, draft, bidOf(2), 1).tricks).toEqual([null, null, null, null]);
});

test("a blind contract is both partners' bid, and changing it asks the other again", () => {
  const draft = press(["blind6", 3, 4]);
  expect(draft.bids).toEqual([4, "blind6", 3, "partner"]);
  expect(withBid(pad, draft, bidOf(3), 2).bids).toEqual([4, null, 3, 2]);
});

test("a renege that sets needs no tricks, and such a hand opens with none filled in", () => {
  const strict = { ...pad, rules: { ...pad.rules, fields: { renege: "set" } } };
  const draft = { ...press([3, 3, 3, 3]), reneges: [{ by: 0, to: 1 }] };
  expect(written(pad, hand, draft)?.tricks).toBeNull();
  const sent = written(strict, hand, draft);
  expect(sent?.tricks).toEqual([0, 0, 0, 0]);
  expect(draftOf(strict, { ...hand, ...sent })).toEqual(draft);
});
