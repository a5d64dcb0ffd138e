import { readFileSync } from "node:fs";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PadState } from "../net/messages";

type Notes = Record<string, string>;
const sample = (name: string): Notes =>
  JSON.parse(
    readFileSync(new URL(`../../../tests/offline/samples/${name}`, import.meta.url), "utf8"),
  );

let copies: Record<string, Notes>;
let writes: number;
beforeEach(() => {
  [copies, writes] = [{}, 0];
  vi.stubGlobal("fetch", async (_: string, { method, body }: RequestInit) => {
    if (method === "GET") return Response.json({ copies });
    const { replaces, notes } = JSON.parse(String(body));
    for (const id of replaces) delete copies[id];
    copies[`copy${++writes}`] = notes;
    return Response.json(null);
  });
  vi.stubGlobal("StorageEvent", Event);
  vi.stubGlobal("dispatchEvent", () => {});
});
afterEach(() => vi.unstubAllGlobals());

/** A tab on this storage, which hears of no other's changes. `use` brings it to the front. */
async function tab(disk: Notes = {}, where: "online" | "/offline/" = "online") {
  const storage = Object.setPrototypeOf(disk, {
    getItem: (key: string) => disk[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(disk, { [key]: text }),
    removeItem: (key: string) => delete disk[key],
  });
  const meta = (name: string) =>
    where !== "online" && !/server/.test(name) ? { content: "x" } : null;
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("navigator", { serviceWorker: { controller: {} } });
  vi.stubGlobal("document", { head: { querySelector: meta } });
  vi.resetModules();
  const page = {
    ...(await import("./notes")),
    ...(await import("../learn/progress")),
    ...(await import("../puzzles/progress")),
    ...(await import("../rules/houses")),
    ...(await import("../ui/remembered")),
  };
  const use = () => {
    vi.stubGlobal("localStorage", storage);
    return page;
  };
  return {
    use,
    answer(id: string, right = true) {
      const { progress, afterAnswer } = use();
      progress.set(afterAnswer(progress.get(), { id, rating: 1000 }, right, 0));
    },
    shows: () => ({
      lessons: use().lessons.get().finished.toSorted(),
      rating: page.progress.get().rating,
      tried: page.progress.get().tried,
      houses: page.kept.get().houses.map(({ name }) => name),
    }),
  };
}

const SAMPLED = {
  lessons: ["bags", "tricks"],
  rating: 1003,
  tried: { "3502256e": true, "65d8b6d7": false },
  houses: ["Grandma's table"],
};

test("a visitor who has done nothing writes nothing", async () => {
  await (await tab()).use().sync();
  expect(writes).toBe(0);
});

test("what a browser held is carried over once, and follows to a second device", async () => {
  const [old, second] = [await tab(sample("storage-1.json")), await tab()];
  for (const each of [old, second, old, second]) await each.use().sync();
  expect([old.shows(), second.shows(), writes]).toEqual([SAMPLED, SAMPLED, 1]);
});

test("two devices lose nothing of each other's, and a forgotten house stays forgotten", async () => {
  const [one, two] = [await tab(sample("storage-1.json")), await tab(sample("storage-1.json"))];
  await one.use().sync();
  one.use().forgetHouse("Grandma's table");
  one.use().finish("nil");
  one.answer("65d8b6d7");
  two.use().keepHouse({ name: "Club", text: "standard,target=300" });
  two.use().finish("trumps");
  two.answer("new");
  const { rating } = two.shows();
  await one.use().sync();
  const first = copies;
  copies = {};
  await two.use().sync();
  Object.assign(copies, first); // As when they write at once, or are linked.
  for (const each of [one, two]) await each.use().sync();
  const both = {
    lessons: ["bags", "nil", "tricks", "trumps"],
    rating,
    tried: { "3502256e": true, "65d8b6d7": true, new: true },
    houses: ["Club"],
  };
  expect([one.shows(), two.shows(), Object.keys(copies).length]).toEqual([both, both, 1]);
});

test("a tab that slept through another's change does not undo it", async () => {
  const disk = {};
  const [one, two] = [await tab(disk), await tab(disk)];
  one.use().finish("bags");
  two.use().finish("nil");
  expect((await tab(disk)).shows().lessons).toEqual(["bags", "nil"]);
});

test("an older export takes nothing back, and nonsense in it is passed over", async () => {
  const here = await tab(sample("storage-1.json"));
  const older = here.use().notes();
  expect(Object.keys(older)).not.toContain("spades.deals");
  here.answer("new");
  here.use().forgetHouse("Grandma's table");
  const before = here.shows();
  here.use().bringBack(older);
  here.use().bringBack({
    "spades.lessons": '{"finished":null}',
    "spades.puzzles": "{",
    "spades.houses": '{"houses":[null,1],"forgotten":{}}',
  });
  expect(here.shows()).toEqual(before);
  expect(before.rating).toBeGreaterThan(SAMPLED.rating);
});

test.each([
  ["/offline/", "online"],
  ["online", "/offline/"],
] as const)("erasing %s leaves %s as it was", async (erased, other) => {
  const disk = sample("storage-1.json");
  const first = await tab(disk, erased);
  expect(first.shows()).toEqual(SAMPLED);
  first.use().forget();
  expect((await tab(disk, other)).shows()).toEqual(SAMPLED);
  expect((await tab(disk, erased)).shows()).toEqual({
    lessons: [],
    rating: 1000,
    tried: {},
    houses: [],
  });
});

test("the second format keeps the two sites apart, and remembers what was forgotten", async () => {
  const online = await tab(sample("storage-2.json"));
  online.use().bringBack(sample("storage-1.json"));
  expect(online.shows()).toEqual({ ...SAMPLED, houses: ["Club"] });
  expect((await tab(sample("storage-2.json"), "/offline/")).shows().lessons).toEqual(["nil"]);
});

test("the third format has new settings, a list not yet entered and a hand not yet sent", async () => {
  await tab(sample("storage-3.json"));
  const { settings } = await import("../ui/settings");
  expect(settings.get()).toMatchObject({ felt: "wine", face: "owl", word: "books", buzz: true });
  const { unentered } = await import("../tournaments/list");
  expect(unentered.get()).toEqual({ tournament: "cup", text: "Zoë & Bo\nCy & Di" });
  const { useUnsent } = await import("../scorepad/unsent");
  const in_play = { number: 3, bidders: [[3], [0], [1], [2]] };
  const pad = { id: "pad", sides: [{}, {}], in_play } as PadState;
  expect(render(h(() => useUnsent(pad)[0]?.bids.join(), {}))).toBe("4,blind,,3");
});
