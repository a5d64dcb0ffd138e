import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { patched } from "./patch";
import { SocketConnection } from "./socketConnection";

let sockets: Socket[];

class Socket {
  onmessage?: (message: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  constructor(readonly address: string) {
    sockets.push(this);
  }
  close() {}
}

const says = (message: object) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) });
const closes = (code: number) => sockets.at(-1)?.onclose?.({ code });
const state = { type: "state", seq: 7, now: 0, digest: "abc", event: null };
const play = {
  decision: 4,
  turn: 0,
  seats: [{ cards: 2 }, { cards: 2 }],
  trick: null,
  hand: ["2C", "AS"],
  legal_cards: ["2C"],
};

function atTable() {
  const table = new SocketConnection("t");
  says({ ...state, room: { you: 0, rules: { sides: 2 } }, play, sheet: { hands: [] }, deal: {} });
  return table;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("location", { origin: "http://localhost" });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a patch changes fields and items, replaces lists, and shares the rest", () => {
  const old = { same: {}, list: [1, 2], items: [{ a: 1, b: 1 }], gone: {}, come: null };
  const before = structuredClone(old);
  const items = { 0: { b: 2 }, 1: { a: 3 } };
  const now = patched(old, { list: [3], items, gone: null, come: { a: 1 } });
  expect(now).toEqual({
    same: {},
    list: [3],
    items: [{ a: 1, b: 2 }, { a: 3 }],
    gone: null,
    come: { a: 1 },
  });
  expect(now.same).toBe(old.same);
  expect(old).toEqual(before);
});

test("a card goes from its hand to the trick, and the last one finishes that", () => {
  const table = atTable();
  const cards = [
    { seat: 0, card: "2C" },
    { seat: 1, card: "3C" },
  ];
  says({ type: "card", seq: 8, ...cards[0], winner: 0, turn: 1, play: {} });
  expect(table.snapshot).toMatchObject({
    event: { kind: "played", ...cards[0] },
    play: { decision: 5, hand: ["AS"], legal_cards: [], trick: { cards: [cards[0]] } },
  });
  const seats = { 1: { tricks: 1 } };
  says({ type: "card", seq: 9, ...cards[1], winner: 1, turn: 1, play: { seats } });
  expect(table.snapshot?.play).toMatchObject({
    trick: null,
    last_trick: { cards, winner: 1 },
    seats: [{ cards: 1 }, { cards: 1, tricks: 1 }],
  });
});

test("a page that reconnects says what it has seen, and keeps what it is not sent again", () => {
  const table = atTable();
  says({ type: "card", seq: 8, seat: 0, card: "2C", winner: 0, turn: 1, play: {} });
  closes(1006);
  vi.advanceTimersByTime(300);
  expect(sockets.map(({ address }) => address.split("&")[1])).toEqual([undefined, "seen=8-abc"]);
  says({ ...state, room: { you: 1 }, play, sheet: null, deal: {} });
  expect(table.snapshot).toMatchObject({
    fresh: true,
    room: { you: 1, rules: { sides: 2 } },
    sheet: { hands: [] },
    play,
  });
});

test("a server that says it is restarting is tried often, but not for ever", () => {
  atTable();
  closes(1012);
  const waits = Array.from({ length: 30 }, () => {
    const since = Date.now();
    vi.advanceTimersToNextTimer();
    closes(1006);
    return Date.now() - since;
  });
  expect(Math.max(...waits.slice(0, 20))).toBeLessThanOrEqual(600);
  expect(waits.at(-1)).toBeGreaterThanOrEqual(2000);
});
