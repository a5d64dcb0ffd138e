import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { snapshotOf } from "./fixtures";
import { PACES, Pacer } from "./pacer";

const { gap, hold, beat } = PACES.normal;
const open = { cards: [], winner: 0 };
const played = (seat: number, card: string, claimed_by: number | null = null) =>
  snapshotOf({ kind: "played", seat, card, claimed_by }, { trick: open });
const fourth = (seat: number, card: string) =>
  snapshotOf({ kind: "played", seat, card }, { last_trick: open });

let pacer: Pacer;
const showing = () => `${pacer.frame.event?.card} ${pacer.frame.stage}`;

beforeEach(() => {
  vi.useFakeTimers();
  pacer = new Pacer(
    { ...snapshotOf(null), stage: "settled" },
    () => PACES.normal,
    () => {},
  );
});
afterEach(() => vi.useRealTimers());

test("a burst of bots' cards is shown one at a time", () => {
  for (const move of [played(2, "2H"), played(3, "3H"), played(0, "4H")]) pacer.push(move);
  expect(showing()).toBe("2H settled");
  vi.advanceTimersByTime(gap);
  expect(showing()).toBe("3H settled");
  vi.advanceTimersByTime(gap);
  expect(showing()).toBe("4H settled");
});

test("your own card never waits", () => {
  pacer.push(played(1, "2H"));
  pacer.push(played(2, "3H"));
  expect(showing()).toBe("3H settled");
});

test("a finished trick stays, is swept, and only then is the next card led", () => {
  pacer.push(fourth(2, "AH"));
  pacer.push(played(3, "2C"));
  vi.advanceTimersByTime(hold - 1);
  expect(showing()).toBe("AH holding");
  vi.advanceTimersByTime(1);
  expect(showing()).toBe("AH sweeping");
  vi.advanceTimersByTime(beat + gap);
  expect(showing()).toBe("2C settled");
});

test("a tap moves on from a finished trick, and from nothing else", () => {
  pacer.push(fourth(2, "AH"));
  pacer.push(played(3, "2C"));
  pacer.push(played(0, "3C"));
  pacer.skip();
  expect(showing()).toBe("AH sweeping");
  vi.advanceTimersByTime(beat + gap / 2);
  pacer.skip();
  expect(showing()).toBe("2C settled");
});

test("the new scores wait until the last trick is gathered", () => {
  const last = fourth(2, "AH");
  last.play.sides = last.play.sides.map((side) => ({ ...side, score: 70 }));
  pacer.push(last);
  expect(pacer.frame.play.sides[0]?.score).toBe(0);
  vi.advanceTimersByTime(hold + beat);
  expect(pacer.frame.play.sides[0]?.score).toBe(70);
});

test("a reconnection drops whatever was still to be shown", () => {
  pacer.push(fourth(2, "AH"));
  pacer.push(played(3, "2C"));
  pacer.push({ ...snapshotOf(null), fresh: true });
  vi.runAllTimers();
  expect(pacer.frame).toMatchObject({ fresh: true, stage: "settled" });
});

test("your cards turn over at once, while the bids keep their pace", () => {
  const bid = (seat: number) => snapshotOf({ kind: "bid", seat }, { phase: "bidding", hand: null });
  pacer.push(bid(3));
  pacer.push(bid(0));
  pacer.push(snapshotOf({ kind: "looked", seat: 2 }, { phase: "bidding", hand: ["AS"] }));
  expect(pacer.frame.play.hand).toEqual(["AS"]);
  expect(pacer.frame.event?.seat).toBe(3);
});

test("a page that has fallen far behind catches up", () => {
  for (let i = 0; i < 40; i++) pacer.push(played(1, String(i)));
  vi.advanceTimersByTime(gap);
  expect(Number(pacer.frame.event?.card)).toBeGreaterThan(25);
});

test("claimed cards run quickly, but each is shown", () => {
  for (let i = 0; i < 40; i++) pacer.push(played(1, String(i), 2));
  vi.advanceTimersByTime(gap);
  expect(pacer.frame.event?.card).toBe("6");
});

test("the moves before a turn are all shown by the time that its clock starts", () => {
  const yours = played(1, "7C");
  yours.room.clock = 15;
  yours.play.turn_ends_at = Date.now() + 3000 + 15_000;
  const moves = [played(2, "2H"), played(3, "3H"), played(0, "4H"), fourth(1, "5H")];
  for (const move of [...moves, played(3, "5C"), played(0, "6C"), yours]) pacer.push(move);
  vi.advanceTimersByTime(2000);
  expect(showing()).not.toBe("7C settled");
  vi.advanceTimersByTime(1000);
  expect(showing()).toBe("7C settled");
});
