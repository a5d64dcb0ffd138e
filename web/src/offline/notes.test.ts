import { expect, test } from "vitest";
import { merged } from "./notes";

test("bringing back joins lists, and takes the file's other choices", () => {
  const here = { finished: ["bags", "nil"], houses: [{ name: "Ours" }], sound: true, own: 1 };
  const there = { finished: ["nil", "tricks"], houses: [{ name: "Ours" }], sound: false };
  expect(merged(here, there)).toEqual({
    finished: ["bags", "nil", "tricks"],
    houses: [{ name: "Ours" }],
    sound: false,
    own: 1,
  });
  expect(merged(null, there)).toEqual(there);
});
