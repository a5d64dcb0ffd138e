import { expect, test } from "vitest";
import type { Happening, RoomState } from "../net/messages";
import { newsOf } from "./news";

const person = (name: string) => ({ id: name === "-" ? null : name, name });

/** Ada's view. A dash is a seat with no person. */
function room(seats: string, host = "Ada", more: Partial<RoomState> = {}) {
  return {
    status: "waiting",
    your_id: "Ada",
    you_host: host === "Ada",
    seats: seats.split(" ").map((name) => ({ ...person(name), host: name === host })),
    watching: [],
    removed: [],
    ...more,
  } as RoomState;
}

const told = (before: RoomState, now: RoomState, kind = "other") =>
  newsOf(before, now, { kind } as Happening)
    .join(" ")
    .replace(/[\u2068\u2069]/g, "");

test("comings and goings are told, each for its true cause", () => {
  const [alone, withBo] = [room("Ada - - -"), room("Ada Bo - -")];
  const removed = { removed: [person("Bo")] };
  expect(told(alone, withBo)).toBe("Bo sat down.");
  expect(told(withBo, alone)).toBe("Bo no longer has a seat.");
  expect(told(withBo, { ...alone, status: "playing" }, "left")).toBe(
    "Bo left the table. A bot plays on.",
  );
  expect(told(withBo, { ...alone, ...removed })).toBe("Bo was removed by the host.");
  expect(told({ ...alone, watching: [person("Bo")] }, { ...alone, ...removed })).toBe(
    "Bo was removed by the host.",
  );
  expect(told(withBo, room("Bo Ada - -"))).toBe("Bo and you changed seats.");
});

test("so is a new host", () => {
  expect(told(room("Ada Bo - -"), room("Ada Bo - -", "Bo"))).toBe("Bo is now the host.");
  expect(told(room("Ada Bo - -", "Bo"), room("Ada Bo - -"))).toBe("You are now the host.");
});

test("a change of device is no news", () => {
  expect(told(room("Ada Bo - -"), room("Ada Bo2 - -"))).toBe("");
});
