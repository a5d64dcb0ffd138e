import GLOSSARY from "./glossary.json";

export type Entry = (typeof GLOSSARY)[number];

/** A stretch of a sentence. One with an `entry` is a word of jargon. */
export interface Piece {
  text: string;
  entry?: Entry;
  /** It was written between asterisks, where a lesson introduces it. */
  stressed?: boolean;
}

const ENTRY_FOR = new Map(GLOSSARY.flatMap((entry) => entry.forms.map((form) => [form, entry])));
const LONGEST_FIRST = [...ENTRY_FOR.keys()].sort((a, b) => b.length - a.length);
const JARGON = new RegExp(`(\\*[^*]+\\*|\\b(?:${LONGEST_FIRST.join("|")})\\b)`, "i");

/** Splits a text at its jargon. Each term is marked once, and not at all if it is in `seen`. */
export function piecesOf(text: string, seen = new Set<Entry>()): Piece[] {
  return text
    .split(JARGON)
    .filter(Boolean)
    .map((part) => {
      const stressed = /^\*.+\*$/.test(part);
      const word = stressed ? part.slice(1, -1) : part;
      const entry = ENTRY_FOR.get(word.toLowerCase());
      if (!entry || (seen.has(entry) && !stressed)) return { text: word, stressed };
      seen.add(entry);
      return { text: word, entry, stressed };
    });
}
