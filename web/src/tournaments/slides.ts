/** What the television shows: as few screens as hold it all, in turn. */

import type {
  BracketColumn,
  GameInfo,
  StandingInfo,
  TournamentBoard,
  TournamentState,
} from "../net/messages";
import { isBlank, treesOf } from "./Bracket";
import { isPlayed, latestGames } from "./words";

export interface Placed {
  name: string;
  /** A table's number, or a word. */
  place: string;
}

export type Panel = { title: string } & (
  | { kind: "invite" | "winner" }
  | { kind: "names"; columns: Placed[][] }
  | { kind: "games"; columns: GameInfo[][] }
  | { kind: "standings"; columns: StandingInfo[][] }
  | { kind: "bracket"; columns: BracketColumn[] }
);

/** The most rows in a column that can be read across a room. */
export const ROWS = 16;

export const inChunks = <T>(items: T[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );

/** Pages of at most so many columns, all about as full. */
export function paged<T>(items: T[], columns: number, rows = ROWS): T[][][] {
  if (!items.length) return [];
  const pages = Math.ceil(items.length / (columns * rows));
  const across = pages > 1 ? columns : Math.ceil(items.length / rows);
  return inChunks(inChunks(items, Math.ceil(items.length / (pages * across))), across);
}

/** Every entry with its table, from A to Z. */
export function placesOf(board: TournamentBoard, games: GameInfo[]): Placed[] {
  const names = new Map(board.entries.map(({ id, name }) => [id, name]));
  const placeOf = (game: GameInfo) =>
    isPlayed(game) ? String(game.table) : game.kind === "bye" ? "Bye" : "Rest";
  return games
    .flatMap((game) =>
      game.sides.flatMap(({ entries }) => entries.map((id) => [id, game] as const)),
    )
    .map(([id, game]) => ({ name: names.get(id) ?? "", place: placeOf(game) }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function slidesOf(state: TournamentState, board: TournamentBoard): Panel[][] {
  const panels = <K extends Panel["kind"], T>(kind: K, title: string, pages: T[]) =>
    pages.map((columns) => ({ kind, title, columns }));
  const alone = (each: Panel[]) => each.map((panel) => [panel]);
  const beside = (first: Panel, each: Panel[]) =>
    each.length ? each.map((panel) => [first, panel]) : [[first]];
  const standings = (columns: number) =>
    panels("standings", "Standings", paged(board.standings, columns));
  const across = board.standings.length > 4 * ROWS ? 3 : 2;

  if (state.status === "entering") {
    const names = board.entries.map(({ name }) => ({ name, place: "" }));
    const pages = paged(names, names.length > 2 * ROWS ? 3 : 2, names.length > 16 ? ROWS : 8);
    return beside({ kind: "invite", title: "" }, panels("names", "Who’s in", pages));
  }

  // The last 16 of a tree are all that fit.
  const trees = treesOf(board.bracket).map(({ title, columns }) => {
    const fitting = columns.filter(({ matches }) => matches.length <= ROWS / 2).slice(-6);
    return { kind: "bracket", title, columns: fitting } as const;
  });
  if (state.status === "over") {
    const [top] = panels("standings", "Standings", [[board.standings.slice(0, 12)]]);
    const rest = board.standings.length > 12 ? standings(across) : [];
    return [[{ kind: "winner", title: "" }, top as Panel], ...alone([...trees, ...rest])];
  }

  const games = latestGames(board);
  const open = games.filter((game) => isPlayed(game) && !game.result);
  const fresh = !games.some(({ result }) => result);
  const tables =
    fresh && games.length > ROWS
      ? panels("names", "Find your table", paged(placesOf(board, games), 4))
      : panels("games", "Tables", paged(games, 2));
  if (trees.length) {
    const drawn = trees.flatMap(({ columns }) => columns.flatMap(({ matches }) => matches));
    const hidden = open.some(({ id }) => !drawn.some(({ game }) => game === id));
    const begun = trees.filter(({ columns }) => !columns.every(({ matches }) => isBlank(matches)));
    return alone([...(hidden || !begun.length ? tables : []), ...begun]);
  }
  if (fresh && (board.rounds.length === 1 || games.length > ROWS)) return alone(tables);
  if (games.length <= ROWS / 2 + 3 && tables[0]) return beside(tables[0], standings(1));
  return alone([...(open.length ? tables : []), ...standings(across)]);
}
