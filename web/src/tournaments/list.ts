/** A typed or pasted list, from its text to the entries that the organizer has settled on. */

import { call } from "../net/api";
import type { EntryInfo, ListLine, NewEntry } from "../net/messages";
import { remembered } from "../ui/remembered";

/** Until it is entered, so that a reload or a stray tap loses none of it. */
export const unentered = remembered("spades.list", { tournament: "", text: "" });

export const readList = (tournament_id: string, text: string) =>
  call("POST /api/tournaments/{tournament_id}/list", { tournament_id, body: { text } });

/** Enters a new tournament's list, unless it needs the organizer. Says whether it did. */
export async function enterIfClear(tournament_id: string, text: string): Promise<boolean> {
  unentered.set({ tournament: tournament_id, text });
  const lines = await readList(tournament_id, text);
  if (lines.some(({ doubt }) => doubt)) return false;
  const entries = lines.map(({ team, names }) => ({ team, names }));
  const body = { change: { type: "enter", entries } } as const;
  await call("POST /api/tournaments/{tournament_id}", { tournament_id, body });
  unentered.set({ text: "" });
  return true;
}

export interface Settled {
  team: string;
  names: string[];
  skip: boolean;
}

export type Single = "team" | "alone" | "skip";

export function asSingle({ names: [name = ""] }: ListLine, as: Single): Settled {
  return {
    team: as === "team" ? name : "",
    names: as === "team" ? [] : [name],
    skip: as === "skip",
  };
}

export const singleOf = ({ team, skip }: Settled): Single =>
  skip ? "skip" : team ? "team" : "alone";

/** Among pairs, in the list or `entered` already, one name is most likely someone with no partner. */
export function firstGuesses(
  lines: ListLine[],
  entered: Pick<EntryInfo, "team">[] = [],
): Settled[] {
  const pairs =
    lines.filter(({ names }) => names.length === 2).length +
    entered.filter(({ team }) => !team).length;
  return lines.map((line) =>
    line.about === "single"
      ? asSingle(line, 2 * pairs >= lines.length + entered.length ? "alone" : "team")
      : { team: line.team, names: line.names, skip: line.about !== null },
  );
}

export function entriesOf(settled: Settled[], inTeams: boolean): NewEntry[] {
  return settled.flatMap(({ team, skip, ...rest }) => {
    const names = rest.names.filter((name) => name.trim());
    if (skip || !(team.trim() || names.length)) return [];
    return inTeams ? [{ team, names }] : names.map((name) => ({ team: "", names: [name] }));
  });
}
