import { expect, test } from "vitest";
import { piecesOf } from "./jargon";

const terms = (text: string) => piecesOf(text).flatMap(({ entry }) => entry?.term ?? []);

test("a term is marked once, in any of its forms, and the longer phrase wins", () => {
  expect(terms("Blind nil wins no trick. Follow suit, and duck tricks.")).toEqual([
    "Blind nil",
    "Trick",
    "Follow suit",
    "Duck",
  ]);
});

test("a word that only contains a term is left alone", () => {
  expect(terms("The settings forbid a shortcut.")).toEqual([]);
});

test("no text is lost but the asterisks around a stressed word", () => {
  const pieces = piecesOf("A *trick* is *four* cards.");
  expect(pieces.map(({ text }) => text).join("")).toBe("A trick is four cards.");
  expect(pieces.filter(({ stressed }) => stressed)).toHaveLength(2);
});
