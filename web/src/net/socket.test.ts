import { afterEach, expect, test, vi } from "vitest";
import { ReconnectingSocket, retryDelay } from "./socket";

test("a page retries soon at first, then less often, and never in step with others", () => {
  const latest = [0, 1, 4, 8, 500].map((failures) => retryDelay(failures, 1));
  expect(latest).toEqual([300, 600, 4000, 8000, 8000]);
  expect(retryDelay(4, 0)).toBe(1000);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a page sends a heartbeat only after ten seconds in which it has said nothing", () => {
  const sent: string[] = [];
  let answer = () => {};
  class Socket {
    static OPEN = 1;
    readyState = 1;
    onmessage?: (message: { data: string }) => void;
    constructor() {
      answer = () => this.onmessage?.({ data: "" });
    }
    send = (text: string) => sent.push(text);
  }
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("document", new EventTarget());
  const socket = new ReconnectingSocket(() => "", { received() {}, dropped() {} });
  answer();
  vi.advanceTimersByTime(8000);
  socket.send("move");
  answer();
  vi.advanceTimersByTime(9000);
  answer();
  expect(sent).toEqual(["move"]);
  vi.advanceTimersByTime(1000);
  expect(sent).toEqual(["move", '{"type":"ping"}']);
});
