import { afterEach, beforeEach, expect, test, vi } from "vitest";

let sockets: Socket[];
const page = Object.assign(new EventTarget(), { hidden: false });

class Socket {
  static OPEN = 1;
  readyState = 1;
  sent: string[] = [];
  onmessage?: (message: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  constructor() {
    sockets.push(this);
  }
  send = (text: string) => this.sent.push(text);
  close = () => sockets.splice(sockets.indexOf(this), 1);
}

async function says(message: object, wait = 0) {
  sockets[0]?.onmessage?.({ data: JSON.stringify(message) });
  await vi.advanceTimersByTimeAsync(wait);
}

beforeEach(() => {
  [sockets, page.hidden] = [[], false];
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", page);
  vi.stubGlobal("location", { origin: "http://localhost" });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a page has one socket: its own, or its table's", async () => {
  const { stayInTouch } = await import("./notices");
  const { SocketConnection } = await import("./socketConnection");
  stayInTouch();
  const counts = [sockets.length];
  const table = new SocketConnection("t");
  counts.push(sockets.length);
  table.close();
  counts.push(sockets.length);
  await says({ type: "goodbye", cause: "limit" }, 999);
  counts.push(sockets.length);
  await vi.advanceTimersByTimeAsync(1);
  expect([...counts, sockets.length]).toEqual([1, 1, 1, 0, 1]);
});

test("a page that waits for a match says so often, and knows when it is not heard", async () => {
  const { sayWaiting, stayInTouch } = await import("./notices");
  const inTouch: boolean[] = [];
  stayInTouch();
  await says({ type: "goodbye", cause: "limit" });
  const stop = sayWaiting((now) => inTouch.push(now));
  await vi.advanceTimersByTimeAsync(1000);
  await says({ type: "pong" }, 1500);
  stop();
  const waiting = '{"type":"ping","waiting":true}';
  expect(sockets[0]?.sent).toEqual([waiting, waiting, '{"type":"ping"}']);
  expect(inTouch).toEqual([false, true]);
});

test("it fetches on connecting, at a notice, once more for a burst, and not while hidden", async () => {
  const { stayInTouch } = await import("./notices");
  const { poll } = await import("./useFetched");
  const ask = vi.fn(async () => 0);
  const notice = { type: "notice", topic: "people" };
  stayInTouch();
  poll(ask, () => {}, { on: "people" });
  await says({ type: "pong" });
  await says({ type: "notice", topic: "match" });
  expect(ask).toHaveBeenCalledTimes(2);
  for (let burst = 0; burst < 9; burst++) await says(notice);
  await vi.advanceTimersByTimeAsync(1000);
  expect(ask).toHaveBeenCalledTimes(4);

  for (const hidden of [true, false]) {
    page.hidden = hidden;
    page.dispatchEvent(new Event("visibilitychange"));
    if (hidden) await says(notice, 1000);
    expect(ask).toHaveBeenCalledTimes(hidden ? 4 : 5);
  }
  expect(sockets[0]?.sent).toEqual(['{"type":"ping","hidden":true}', '{"type":"ping"}']);

  sockets[0]?.onclose?.({ code: 1006 });
  await vi.advanceTimersByTimeAsync(1000);
  await says({ type: "pong" });
  expect(ask).toHaveBeenCalledTimes(6);
});
