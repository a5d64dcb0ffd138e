import type { Connection, Reply, Snapshot } from "./connection";
import type { ClientMessage, Staged, StagedFrame } from "./messages";

/** Gets each bid or card. If it shows no frame the move is undone; if it throws, the table says why. */
export type Answer = (command: ClientMessage) => Promise<void>;

/** How long a wrong card lies on the table before it goes back, in milliseconds. */
export const WRONG_CARD_STAYS = 300;

/** The bid or card as a word, or nothing for any other command. */
export function answerIn(command: ClientMessage): string {
  if (command.type === "play") return command.card;
  return command.type === "bid" ? String(command.bid) : "";
}

/** A table whose moves are supplied by the page itself, as in a lesson or a puzzle. */
export class LocalConnection implements Connection {
  snapshot: Snapshot;
  readonly chat = [];
  readonly chatKnown = true;
  readonly chatOpen = false;
  readonly online = true;
  private readonly listeners = new Set<() => void>();

  constructor(
    { room, deal, frames: [first] }: Staged,
    private readonly answer: Answer,
  ) {
    if (!first) throw new Error("There is no position to show.");
    this.snapshot = { room, deal, ...first, fresh: true };
  }

  /** Plays the frames at the table's pace. A trick that the last ends, in mid-hand, stays on show. */
  show(frames: readonly StagedFrame[]): void {
    for (const frame of frames) {
      const stays = frame === frames.at(-1) && frame.play.phase === "playing";
      this.snapshot = { ...this.snapshot, ...frame, fresh: false, stays };
      for (const listener of this.listeners) listener();
    }
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(command: ClientMessage): Promise<Reply> {
    return this.answer(command).then(
      () => ({ type: "ack", ref: null }),
      ({ message }: Error) => ({ type: "refused", ref: null, reason: message, retry: false }),
    );
  }

  now = Date.now;

  close(): void {}
}
