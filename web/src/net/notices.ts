/**
 * The server's word that something has changed, for whichever part of the page shows it. It comes
 * on a table's socket while there is one, and otherwise on one of its own.
 */

import type { Goodbye, Notice, Pong } from "./messages";
import { ReconnectingSocket, socketAddress } from "./socket";

type Topic = Notice["topic"];

/** Milliseconds. Notices that come sooner after another count as one. */
const GATHER = 500;
/** Half as often as at a table, where others wait on it. */
const HEARTBEAT = 20_000;
const LONGEST_REST = 60_000;

const listeners = new Map<() => void, Topic>();
/** The topics heard just now, each with whether it has come again. */
const recent = new Map<Topic, boolean>();
const tables = new Set<object>();
let own: ReconnectingSocket | undefined;
let wanted = false;
let rest = 0;
let lost = false;
let waiter: ((inTouch: boolean) => void) | undefined;

export function onNotice(topic: Topic, listener: () => void, signal: AbortSignal): void {
  listeners.set(listener, topic);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

export function hear(topic: Topic): void {
  if (recent.has(topic)) {
    recent.set(topic, true);
    return;
  }
  recent.set(topic, false);
  setTimeout(() => {
    const again = recent.get(topic);
    recent.delete(topic);
    if (again) hear(topic);
  }, GATHER);
  for (const [listener, its] of listeners) if (its === topic) listener();
}

/** On connecting: anything may have changed since it was fetched. */
export function catchUp(): void {
  for (const listener of listeners.keys()) listener();
}

export function stayInTouch(): void {
  wanted = true;
  connect();
}

/** For a table's socket to take over. Returns the way to stop. */
export function carryNotices(): () => void {
  const table = {};
  tables.add(table);
  lost = false;
  disconnect();
  return () => void (tables.delete(table) && connect());
}

/** Keeps telling the server that this page waits for a match. Returns the way to stop. */
export function sayWaiting(onChange: (inTouch: boolean) => void): () => void {
  waiter = onChange;
  onChange(!lost);
  own?.setWaiting(true);
  return () => {
    if (waiter !== onChange) return;
    waiter = undefined;
    own?.setWaiting(false);
  };
}

function connect(): void {
  if (!wanted || own || tables.size) return;
  let inTouch = false;
  function received(text: string) {
    const message: Notice | Goodbye | Pong = JSON.parse(text);
    if (message.type === "goodbye") return sentAway();
    if (!inTouch) {
      [inTouch, rest] = [true, 0];
      setLost(false);
      catchUp();
    } else if (message.type === "notice") hear(message.topic);
  }
  function dropped() {
    inTouch = false;
    setLost(true);
  }
  const address = () => socketAddress("/api/notices");
  own = new ReconnectingSocket(address, { received, dropped }, HEARTBEAT);
  own.setWaiting(Boolean(waiter));
}

/** With no cookie, a signed-out one or too many tabs. Any of these may pass. */
function sentAway(): void {
  disconnect();
  setLost(true);
  rest = Math.min(2 * rest || 1000, LONGEST_REST);
  setTimeout(connect, rest);
}

function setLost(now: boolean): void {
  lost = now;
  waiter?.(!lost);
}

function disconnect(): void {
  own?.close();
  own = undefined;
}
