import { useMemo, useRef, useState } from "preact/hooks";
import { call, oneAtATime } from "../net/api";
import type { TournamentBoard, TournamentEdit, TournamentState, WouldUndo } from "../net/messages";
import { usePolled } from "../net/useFetched";

export type Change = TournamentEdit["change"];

export interface Seen {
  state: TournamentState;
  /** It is large, and so comes only to a page that shows it. */
  board?: TournamentBoard;
  /** The server's clock less this device's, in milliseconds. */
  ahead: number;
}

export interface Tournament extends Seen {
  /** It rejects with a message for the player. */
  change(change: Change): Promise<void>;
}

export interface Props {
  tournament: Tournament;
}

export interface DialogProps extends Props {
  onClose(): void;
}

/** A change that waits for the organizer's yes or no. */
export interface Undoing extends WouldUndo {
  answer(yes: boolean): void;
}

interface Listener {
  wantsBoard(state: TournamentState): boolean;
  show(seen: Seen): void;
  mayUndo(what: WouldUndo): Promise<boolean>;
}

/** One tournament as the server last gave it, and the way to change it. */
export function openTournament(tournament_id: string, listener: Listener) {
  let latest: Seen | undefined;
  let gone = false;
  const inTurn = oneAtATime();

  /** A state is shown together with its board, so that the two never disagree. */
  function take(state: TournamentState) {
    const ahead = state.now - Date.now();
    return inTurn(async () => {
      if (latest && state.now < latest.state.now && state.version <= latest.state.version) return;
      let board = latest?.board;
      if (listener.wantsBoard(state) && board?.version !== state.version) {
        const given = { tournament_id, seen: board?.version };
        board = (await call("GET /api/tournaments/{tournament_id}/board", given)) ?? board;
      }
      latest = { state, board, ahead };
      listener.show(latest);
    });
  }

  async function refresh() {
    if (!gone) await take(await call("GET /api/tournaments/{tournament_id}", { tournament_id }));
    return true;
  }

  async function change(wanted: Change): Promise<void> {
    const given = { tournament_id, body: { change: wanted } };
    const { state, would_undo } = await call("POST /api/tournaments/{tournament_id}", given).catch(
      (problem) => {
        // It may have been refused for something that this page has yet to see.
        refresh().catch(() => {});
        throw problem;
      },
    );
    // The change is made, even if its board does not come until the next poll.
    await take(state).catch(() => {});
    if (!would_undo) return;
    if (!(await listener.mayUndo(would_undo))) throw new Error("Nothing was changed.");
    await change({ ...wanted, undoing: would_undo.games } as Change);
  }

  async function remove() {
    gone = true;
    await call("DELETE /api/tournaments/{tournament_id}", { tournament_id }).catch((problem) => {
      gone = false;
      throw problem;
    });
  }
  return { refresh, change, remove };
}

interface Options {
  wantsBoard?(state: TournamentState): boolean;
  /** `wantsBoard` is asked again when this changes. */
  cue?: unknown;
  /** Notices reach only those whom a change concerns. Everyone else waits so many milliseconds. */
  every?: number;
}

/** A tournament, kept up to date while it is in sight. `error` is set while that fails. */
export function useTournament(id: string, options: Options = {}) {
  const [seen, show] = useState<Seen>();
  const [undoing, ask] = useState<Undoing>();
  const latest = useRef(options);
  latest.current = options;
  const { refresh, change, remove } = useMemo(() => {
    const wantsBoard = (state: TournamentState) => latest.current.wantsBoard?.(state) ?? false;
    const mayUndo = (what: WouldUndo) =>
      new Promise<boolean>((answer) => ask({ ...what, answer })).finally(() => ask(undefined));
    return openTournament(id, { wantsBoard, show, mayUndo });
  }, [id]);
  const { cue, every = 10_000 } = options;
  const { error, refused } = usePolled(id, refresh, { on: "tournament", every: () => every, cue });
  const tournament: Tournament | undefined = seen && !refused ? { ...seen, change } : undefined;
  return { tournament, error, undoing, remove };
}
