/** Calls to the table of routes. Every change is safe to send again. */

import type { NewTable, Problem, Routes } from "./messages";
import { transport } from "./transport";

export type Route = keyof Routes;
export type Answer<R extends Route> = Routes[R]["answer"];
/** The parts of a route's path and query by name, and its `body`. */
export type Given<R extends Route> = Routes[R] extends { given: infer G } ? G : undefined;
type Rest<R extends Route> = Given<R> extends undefined ? [] : [given: Given<R>];

/** The server understood the request, and will not do it. Asking again will not help. */
export class Refused extends Error {}
/** The request itself is at fault. */
export class BadRequest extends Refused {}

/** Everything on the page was another player's. */
export let signedOut = false;
export function showSignedOut() {
  signedOut = true;
  location.replace("/me?signed-out");
}

/** `crypto.randomUUID` is missing over plain http. */
export const randomCode = () =>
  [...crypto.getRandomValues(new BigUint64Array(2))]
    .map((half) => half.toString(36).padStart(13, "0"))
    .join("");

export function addressOf<R extends Route>(route: R, given?: Omit<Given<R>, "body">): string {
  const { body: _, query, ...parts } = (given ?? {}) as Record<string, unknown>;
  const path = route.replace(/^\w+ /, "").replace(/\{(\w+)\}/g, (_, name) => {
    const part = encodeURIComponent(String(parts[name]));
    delete parts[name];
    return part;
  });
  const rest = Object.entries({ ...parts, ...(query as object) }).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : [[name, String(value)]],
  );
  return rest.length ? `${path}?${new URLSearchParams(rest)}` : path;
}

/** The latest change to each address, for as long as nobody knows whether it was made. */
const unanswered = new Map<string, { body: unknown; key: string }>();

/** It throws an `Error` whose message a player can read. Only after `Refused` is nothing changed. */
export async function call<R extends Route>(route: R, ...[given]: Rest<R>): Promise<Answer<R>> {
  const [method, address] = [route.replace(/ .*/, ""), addressOf(route, given)];
  const content = (given as { body?: unknown } | undefined)?.body;
  const json = typeof content === "object" && !(content instanceof Blob);
  const body = json ? JSON.stringify(content) : (content as BodyInit | undefined);
  const headers = new Headers(json ? { "Content-Type": "application/json" } : {});

  const target = `${method} ${address}`;
  const earlier = unanswered.get(target);
  const change = earlier && earlier.body === body ? earlier : { body, key: randomCode() };
  if (method !== "GET") {
    unanswered.set(target, change);
    headers.set("Idempotency-Key", change.key);
  }
  const answered = () => unanswered.get(target) === change && unanswered.delete(target);
  try {
    const answer = await request(address, { method, headers, body }, change === earlier);
    answered();
    return answer as Answer<R>;
  } catch (problem) {
    if (problem instanceof Refused) answered();
    throw problem;
  }
}

/** The answer as JSON, or as a `File` where it is one to save. */
export async function request(address: string, init?: RequestInit, again = false) {
  const unreachable = () => {
    throw new Error("The server cannot be reached. Check your connection and try again.");
  };
  const response = await transport.fetch(address, init).catch(unreachable);
  const { ok, status, headers } = response;
  if (status === 204 || (status === 404 && again && init?.method === "DELETE")) return null;
  const name = headers.get("file-name");
  if (ok && name) return new File([await response.blob().catch(unreachable)], name);
  if (ok) return (await response.json().catch(unreachable)) as unknown;
  const problem: Problem | null = await response.json().catch(() => null);
  const reason = problem?.error ?? `The server failed (${status}).`;
  if (status === 401) showSignedOut();
  if (status === 400) throw new BadRequest(reason);
  throw status < 500 && ![408, 429].includes(status) ? new Refused(reason) : new Error(reason);
}

/** Gives a function that starts each piece of work only when the one before it has ended. */
export function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>): Promise<T> => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

/** Makes a table with you seated, and gives its page's address. */
export const createTable = async (body: NewTable) =>
  `/t/${(await call("POST /api/tables", { body })).id}`;

export const describeRules = (rules: string) => call("GET /api/rules/describe", { rules });
