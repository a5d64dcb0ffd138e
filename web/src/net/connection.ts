import type {
  ChatLine,
  ClientMessage,
  DealState,
  Goodbye,
  Happening,
  PlayState,
  RoomState,
  ServerMessage,
  Sheet,
} from "./messages";

/** The whole table after one event. */
export interface Snapshot {
  room: RoomState;
  play: PlayState;
  sheet: Sheet;
  deal: DealState;
  event: Happening | null;
  /** The first after connecting: what came before it may have been missed. */
  fresh: boolean;
  /** A trick that this one ends stays on show until the next, or until the player moves on. */
  stays?: boolean;
}

export type Reply = Extract<ServerMessage, { ref: number | null }>;

/** One table, live. Features know only this, and not what carries the messages. */
export interface Connection {
  /** The latest state, once there is one. */
  readonly snapshot?: Snapshot;
  readonly chat: readonly ChatLine[];
  /** Whether the lines said before we came have arrived. */
  readonly chatKnown: boolean;
  /** Whether we have turned on what strangers type. */
  readonly chatOpen: boolean;
  readonly online: boolean;
  /** Set once we have been sent away for good. */
  readonly goodbye?: Goodbye;
  /** Calls `listener` after every change, once for each snapshot. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
  /**
   * Resolves with the answer, which may be `refused`. It waits out an outage and never rejects.
   * `onWait` is told why, each time that the server puts the command off.
   */
  send(command: ClientMessage, onWait?: (reason: string) => void): Promise<Reply>;
  /** The time by the clock that deadlines are in. */
  now(): number;
  close(): void;
}

/** What any part of a table's page is given. */
export interface TableProps {
  connection: Connection;
  /** The table as it is on screen. `connection.snapshot` may be some moves ahead. */
  snapshot: Snapshot;
}

/** Calls `listener` with each new snapshot. Returns the way to stop. */
export function onSnapshot(connection: Connection, listener: (snapshot: Snapshot) => void) {
  let latest = connection.snapshot;
  return connection.subscribe(() => {
    if (!connection.snapshot || connection.snapshot === latest) return;
    latest = connection.snapshot;
    listener(latest);
  });
}
