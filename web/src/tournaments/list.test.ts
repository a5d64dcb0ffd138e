import { expect, test } from "vitest";
import type { ListLine } from "../net/messages";
import { entriesOf, firstGuesses } from "./list";

const line = (names: string[], about: ListLine["about"] = null) =>
  ({ text: "", team: "", names, doubt: about, about }) as ListLine;
const guessed = (...lines: ListLine[]) => entriesOf(firstGuesses(lines), true);

test("one name among pairs is someone alone, and a list of single names is of teams", () => {
  expect(guessed(line(["Ann", "Bo"]), line(["Cy"], "single")).at(-1)).toEqual({
    team: "",
    names: ["Cy"],
  });
  expect(guessed(line(["Aces"], "single"), line(["Kings"], "single"))).toEqual([
    { team: "Aces", names: [] },
    { team: "Kings", names: [] },
  ]);
});

test("someone who comes alone later is judged by those who are in", () => {
  const late = (team: string) => firstGuesses([line(["Cy"], "single")], [{ team }, { team }]);
  expect(late("")).toMatchObject([{ team: "", names: ["Cy"] }]);
  expect(late("Aces")).toMatchObject([{ team: "Cy", names: [] }]);
});

test("a heading, or a line that is on the list already, is left out until it is wanted", () => {
  expect(guessed(line(["Saturday:"], "heading"))).toEqual([]);
  expect(guessed(line(["Ann", "Bo"]), line(["Bo", "Ann"], "repeated"))).toHaveLength(1);
});

test("with changing partners, two names on a line are two entries", () => {
  const settled = [
    { team: "", names: ["Smith", "Ann"], skip: false },
    { team: "", names: ["", "Bo"], skip: false },
  ];
  expect(entriesOf(settled, false).map(({ names }) => names)).toEqual([["Smith"], ["Ann"], ["Bo"]]);
});
