import type { ComponentType } from "preact";
import { PublicTables } from "../friends/onDemand";
import type { Home } from "../net/messages";

/** Where the parts of the page that load on demand join the first page. */

export interface LobbySlotProps {
  home: Home;
}

/** Below the choice of bots and rules. */
export const SECTIONS: ComponentType<LobbySlotProps>[] = [PublicTables];

/** In the row of links at the foot, after "How to play" and "Settings". */
export const LINKS: { label: string; address: string }[] = [
  { label: "Your record", address: "/record" },
  { label: "Import", address: "/import" },
];
