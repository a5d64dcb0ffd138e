import { expect, test } from "vitest";
import { commentary } from "./commentary";
import { snapshotOf } from "./fixtures";

test("a trick's last card is read with its winner, and then your turn", () => {
  const play = { last_trick: { cards: [], winner: 2 }, turn: 2 };
  expect(commentary(snapshotOf({ kind: "played", seat: 1, card: "TH" }, play))).toEqual([
    "Eli plays the 10 of hearts.",
    "You take the trick.",
    "Your turn.",
  ]);
});

test("0 is read as nil only where the rules have nil", () => {
  const bid = snapshotOf({ kind: "bid", seat: 3, bid: 0 });
  expect(commentary(bid)).toEqual(["Wes bids nil."]);
  bid.room.rules.nil_stake = null;
  expect(commentary(bid)).toEqual(["Wes bids 0."]);
});

test("a promoted deuce is announced as a trump", () => {
  const move = snapshotOf({ kind: "played", seat: 3, card: "2D" });
  move.room.rules.promoted = ["2S", "2D", "LJ", "BJ"];
  expect(commentary(move)).toEqual(["Wes plays the 2 of diamonds, a trump."]);
});

test("a spectator hears every player by name", () => {
  const move = snapshotOf({ kind: "stood_in", seat: 2 }, {}, { you: null });
  expect(commentary(move)).toEqual(["Sam is away, so a bot stands in."]);
});

test("nobody is said to stand in while the game is paused", () => {
  const move = snapshotOf({ kind: "timed_out", seat: 2 }, {}, { paused: true });
  expect(commentary(move)).toEqual(["You are out of time, so the game is paused."]);
});

test("two blind nils are told that they pass no cards", () => {
  const bid = snapshotOf({ kind: "bid", seat: 3, bid: "blind" });
  bid.room.rules.fields = { blind_exchange: 2 };
  for (const seat of [3, 1]) {
    expect(commentary(bid)).toHaveLength(1);
    Object.assign(bid.play.seats[seat] ?? {}, { bid: "blind" });
  }
  expect(commentary(bid)[1]).toBe("Both partners bid blind nil, so they pass no cards.");
});
