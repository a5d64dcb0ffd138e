import { useEffect, useState } from "preact/hooks";
import type { NewTable, Problem, RulesInfo, TableId } from "./messages";
import { transport } from "./transport";

/** The server understood the request, and will not do it. Asking again will not help. */
export class Refused extends Error {}
/** The request itself is at fault. */
export class BadRequest extends Refused {}

/** Everything on the page was another player's. */
export const showSignedOut = () => location.replace("/me?signed-out");

/** The server's answer as JSON. It throws an `Error` whose message a player can read. */
export async function request<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await transport.fetch(path, init).catch(() => {
    throw new Error("The server cannot be reached. Check your connection and try again.");
  });
  const body = await response.json().catch(() => null);
  if (response.ok) return body as T;
  const reason = (body as Problem | null)?.error ?? `The server failed (${response.status}).`;
  if (response.status === 401) showSignedOut();
  if (response.status === 400) throw new BadRequest(reason);
  throw [403, 409].includes(response.status) ? new Refused(reason) : new Error(reason);
}

export function post<T>(path: string, body: unknown): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return request<T>(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Makes a table with you seated, and gives its page's address. */
export async function createTable(table: NewTable): Promise<string> {
  return `/t/${(await post<TableId>("/api/tables", table)).id}`;
}

export function describeRules(text: string): Promise<RulesInfo> {
  return request(`/api/rules/describe?rules=${encodeURIComponent(text)}`);
}

/** Fetches `path` when first shown, and again when it changes. */
export function useFetched<T>(path: string): { value?: T; error?: string } {
  const [answer, setAnswer] = useState<{ path: string; value?: T; error?: string }>();
  useEffect(() => {
    let wanted = true;
    request<T>(path).then(
      (value) => wanted && setAnswer({ path, value }),
      (error: Error) => wanted && setAnswer({ path, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [path]);
  return answer?.path === path ? answer : {};
}
