import type { ComponentChildren } from "preact";
import type { Snapshot } from "../net/connection";
import type { RoomState, RulesInfo } from "../net/messages";

/** For a table whose one hand is not a game to win: it takes the place of the usual result. */
export interface Ending {
  heading: string;
  summary: ComponentChildren;
  actions: ComponentChildren;
}

/** What the page around a table adds to it. Each snapshot is the table as it is on screen. */
export interface Extras {
  ruleLine(rules: RulesInfo): ComponentChildren;
  guide(rules: RulesInfo, onClose: () => void): ComponentChildren;
  /** After the facts of the hand. */
  facts?(snapshot: Snapshot): ComponentChildren;
  /** Beside the player's own seat. There is room for two `Tool`s. */
  tools?(snapshot: Snapshot): ComponentChildren;
  /** A row of things to say. */
  reactions?(snapshot: Snapshot): ComponentChildren;
  atSeat?(snapshot: Snapshot, seat: number): ComponentChildren;
  /** In the menu, above the way out. */
  menuItems?(snapshot: Snapshot): ComponentChildren;
  /** Under the score of the hand that has just finished. */
  afterHand?(snapshot: Snapshot): ComponentChildren;
  ending?: Ending;
  /** Your own, at a table that is the same for everyone and so does not know it. */
  face?: string | null;
  /** For a lesson or a puzzle: cards of the hand to point out, and who is told of each frame. */
  staged?: { marked: readonly string[]; onShown(snapshot: Snapshot): void };
  /** Under the picture of who won. */
  afterGame?(snapshot: Snapshot): ComponentChildren;
  /** Gives up the seat and goes elsewhere. It rejects with a message for the player. */
  leave(room: RoomState): Promise<void>;
  goToTable(id: string): void;
}
