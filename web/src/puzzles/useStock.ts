import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import type { Mistakes, Puzzles, ThemeInfo } from "../net/messages";
import type { Stock } from "./choosing";

export interface Catalogue extends Stock {
  themes: readonly ThemeInfo[];
}

let shipped: Puzzles | undefined;

/** Every puzzle, and the player's mistakes. The puzzles go on even if those cannot be had. */
export function useStock(): { stock?: Catalogue; error?: string } {
  const [state, setState] = useState<{ stock?: Catalogue; error?: string }>({});
  useEffect(() => {
    const own = request<Mistakes>("/api/mistakes").catch(() => undefined);
    Promise.all([shipped ?? request<Puzzles>("/api/puzzles"), own]).then(
      ([all, mistakes]) => {
        shipped = all;
        setState({ stock: { ...all, mistakes: mistakes?.puzzles ?? [] } });
      },
      ({ message }: Error) => setState({ error: message }),
    );
  }, []);
  return state;
}
