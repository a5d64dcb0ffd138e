import type { ComponentType } from "preact";
import * as friends from "../friends/onDemand";
import type { Connection, Snapshot } from "../net/connection";
import { ReviewLink } from "../review/onDemand";

/** Where the parts of the page that load on demand join the table. Wrap each in `lazy`. */

export interface SlotProps {
  connection: Connection;
  /** The table as it is on screen. `connection.snapshot` may be some moves ahead. */
  snapshot: Snapshot;
}

export type SeatSlotProps = SlotProps & { seat: number };

type Slot = ComponentType<SlotProps>;

/** In place of the table, while a table of friends has not started. */
export const WAITING_ROOM: Slot[] = [friends.WaitingRoom];

/** Beside the player's own seat, at a table of friends. There is room for two `Tool`s. */
export const FRIENDS_TOOLS: Slot[] = [friends.PlayersTool, friends.ChatButton];

/** Within each seat, at a table of friends. */
export const AT_SEAT: ComponentType<SeatSlotProps>[] = [friends.Speech];

/** In the table's menu, above the way out. */
export const MENU_ITEMS: Slot[] = [friends.DealCheckItem, friends.SeatLinkButton];

/** Under the score of each finished hand, which is `snapshot.sheet.hands.at(-1)`. */
export const AFTER_HAND: Slot[] = [ReviewLink, friends.DealCheck];
