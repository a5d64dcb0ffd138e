import { expect, test } from "vitest";
import { retryDelay } from "./socket";

test("a page retries soon at first, then less often, and never in step with others", () => {
  const latest = [0, 1, 4, 8, 500].map((failures) => retryDelay(failures, 1));
  expect(latest).toEqual([300, 600, 4000, 8000, 8000]);
  expect(retryDelay(4, 0)).toBe(1000);
});
