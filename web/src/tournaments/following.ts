import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { TournamentState } from "../net/messages";
import { remembered } from "../ui/remembered";

const visited = remembered("spades.seated", { table: "" });

/** Takes a player to their online table when it opens. Only once, so that they can come back. */
export function useFollowing(state?: TournamentState): void {
  const { route, path } = useLocation();
  const game = state?.you?.game;
  const table = game && !game.result ? game.table_id : null;
  useEffect(() => {
    if (!table || visited.get().table === table) return;
    visited.set({ table });
    if (path !== `/t/${table}`) route(`/t/${table}`);
  }, [table]);
}
