import { expect, test } from "vitest";
import type { HandResult, SeatPlay, SideState } from "../net/messages";
import { snapshotOf } from "./fixtures";
import { Seating, tally } from "./seating";
import { nearBagLimit, standing } from "./standing";

test("a side with only a nil is shown by its nil, though its tricks be bags", () => {
  const side = { seats: [0], contract: 0, needs: 0, state: "made" } as SideState;
  const alone = (nil: SeatPlay["nil"]) =>
    snapshotOf(null, { seats: [{ bid: 0, nil, tricks: 0, cards: 9 }] });
  expect(standing(side, alone("alive")).text).toBe("Nil");
  expect(standing({ ...side, needs: -2 }, alone("failed")).text).toBe("Nil failed");
  expect(standing(side, alone(null)).text).toBe("Bid 0");
});

test("the bag warning counts a failed nil's tricks, which are not overtricks", () => {
  expect(nearBagLimit({ bags: 5, new_bags: 2, needs: 3 } as SideState, 10)).toBe(true);
  expect(nearBagLimit({ bags: 5, new_bags: 1, needs: 3 } as SideState, 10)).toBe(false);
});

test("a nil's tally says nil", () => {
  const { room } = snapshotOf(null);
  expect([tally(0, 0, room), tally(1, "blind", room)]).toEqual(["0 / nil", "1 / nil"]);
  room.rules.nil_stake = null;
  expect(tally(0, 0, room)).toBe("0 / 0");
});

test("after a swap of seats, a result names those who played the hand", () => {
  const { room, play } = snapshotOf(null, {}, { your_id: "Sam" });
  const players = ["Nora", "Sam", "Eli", "Wes"].map((name) => ({ id: name, name }));
  const then = new Seating(room, play).during({ players } as HandResult);
  expect(then.sides.map((side) => then.sideName(side))).toEqual(["Nora & Eli", "You & Wes"]);
});
