import { expect, test, vi } from "vitest";
import { transport } from "../net/transport";
import { openTournament, type Seen } from "./useTournament";

/** A server that gives these answers in turn. */
function opened(mayUndo: boolean, ...answers: unknown[]) {
  const fetch = vi.spyOn(transport, "fetch").mockClear();
  fetch.mockImplementation(async () => Response.json(answers.shift()));
  const shown: Seen[] = [];
  const show = (seen: Seen) => shown.push(seen);
  const listener = { wantsBoard: () => false, show, mayUndo: async () => mayUndo };
  const sent = () => fetch.mock.calls.map(([, init]) => JSON.parse(String(init?.body)).change);
  return { ...openTournament("id", listener), shown, sent };
}

const state = (version: number, now: number) => ({ version, now });
const GRANT = { type: "grant", entry: 1, wins: 1 } as const;
const WARNED = { state: state(1, 1), would_undo: { games: [7], lines: [] } };

test("an answer that was overtaken is not shown", async () => {
  const { refresh, shown } = opened(true, state(2, 20), state(1, 10), state(2, 30));
  for (const _ of [1, 2, 3]) await refresh();
  expect(shown.map(({ state }) => state.now)).toEqual([20, 30]);
});

test("a change that undoes games is sent again, naming them, only after a yes", async () => {
  const yes = opened(true, WARNED, { state: state(2, 2), would_undo: null });
  await yes.change(GRANT);
  expect(yes.sent()).toEqual([GRANT, { ...GRANT, undoing: [7] }]);

  const no = opened(false, WARNED);
  await expect(no.change(GRANT)).rejects.toThrow("Nothing was changed.");
  expect(no.sent()).toEqual([GRANT]);
});
