import { Witness } from "../friends/deal/witness";
import {
  type ChatLine,
  type ClientMessage,
  type DealState,
  type Goodbye,
  type Happening,
  type PlayState,
  PROTOCOL,
  type RoomState,
  type ServerMessage,
  type Sheet,
  type State,
} from "./messages";
import { LastingSocket } from "./socket";

/** The whole table after one event. */
export interface Snapshot {
  room: RoomState;
  play: PlayState;
  sheet: Sheet;
  deal: DealState;
  event: Happening | null;
  /** The first of a socket: what came before it may have been missed. */
  fresh: boolean;
}

export type Reply = Extract<ServerMessage, { ref: number | null }>;

interface Pending {
  command: ClientMessage;
  sent: boolean;
  resolve(reply: Reply): void;
}

/** These would happen twice if sent twice. Every other command is safe to repeat. */
const UNREPEATABLE = new Set<ClientMessage["type"]>(["chat", "swap", "vacate"]);
const CHAT_LINES_KEPT = 200;

/** One table, live: its latest state, and commands that survive a dropped connection. */
export class Connection {
  snapshot?: Snapshot;
  chat: readonly ChatLine[] = [];
  /** Whether the lines said before we came have arrived. */
  chatKnown = false;
  readonly witness: Witness;
  online = false;
  /** Set once the server has sent us away for good. */
  goodbye?: Goodbye;

  private socket: LastingSocket;
  private readonly listeners = new Set<() => void>();
  private readonly pending = new Map<number, Pending>();
  private lastRef = 0;
  private clockOffset = 0;
  private askedForCookie = false;
  private closed = false;
  private seededDeal = "";

  constructor(readonly tableId: string) {
    this.witness = new Witness(tableId);
    this.socket = this.open();
  }

  /** Calls `listener` after every change, once for each snapshot. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves with the answer, which may be `refused`. It waits out an outage and never rejects. */
  send(command: ClientMessage): Promise<Reply> {
    return new Promise((resolve) => {
      this.pending.set(++this.lastRef, { command, sent: false, resolve });
      this.flush();
    });
  }

  /** The time by the server's clock, which deadlines are in. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  private open(): LastingSocket {
    const origin = location.origin.replace(/^http/, "ws");
    return new LastingSocket(`${origin}/api/tables/${this.tableId}/socket?protocol=${PROTOCOL}`, {
      received: (text) => this.receive(JSON.parse(text)),
      dropped: () => this.dropped(),
    });
  }

  private flush(): void {
    if (!this.online) return;
    for (const [ref, entry] of this.pending) {
      entry.sent ||= this.socket.send(JSON.stringify({ ...entry.command, ref }));
    }
  }

  private dropped(): void {
    this.online = false;
    for (const [ref, entry] of this.pending) {
      if (entry.sent && UNREPEATABLE.has(entry.command.type)) {
        const reason = "The connection dropped, so that may not have gone through.";
        this.answer({ type: "refused", ref, reason, retry: false });
      }
      entry.sent = false;
    }
    this.changed();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") this.update(message);
    else if (message.type === "goodbye") this.leave(message);
    else if (message.type === "chat") {
      this.chat = [...(message.backlog ? [] : this.chat), ...message.lines].slice(-CHAT_LINES_KEPT);
      this.chatKnown = true;
      this.changed();
    } else this.answer(message);
  }

  private answer(reply: Reply): void {
    const entry = reply.ref === null ? undefined : this.pending.get(reply.ref);
    if (!entry || reply.ref === null) return;
    if (reply.type === "refused" && reply.retry) {
      setTimeout(() => {
        entry.sent = false;
        this.flush();
      }, 1000);
      return;
    }
    this.pending.delete(reply.ref);
    entry.resolve(reply);
  }

  private update(state: State): void {
    const room = state.room ?? this.snapshot?.room;
    const play = state.play ?? this.snapshot?.play;
    const sheet = state.sheet ?? this.snapshot?.sheet;
    const deal = state.deal ?? this.snapshot?.deal;
    if (!room || !play || !sheet || !deal) return;
    this.snapshot = { room, play, sheet, deal, event: state.event, fresh: !this.online };
    this.clockOffset = state.now - Date.now();
    this.online = true;
    this.flush();
    this.witness.see(this.snapshot);
    this.seedNextDeal(this.snapshot);
    this.changed();
  }

  private seedNextDeal({ room, deal: { next } }: Snapshot): void {
    if (!next || room.you === null || next.added.includes(room.you)) {
      // A seat that changes hands loses its randomness, so the same may be wanted again.
      this.seededDeal = "";
      return;
    }
    const attempt = `${next.hash} ${room.you}`;
    if (attempt === this.seededDeal) return;
    this.seededDeal = attempt;
    this.send({ type: "entropy", hash: next.hash, value: this.witness.entropyFor(next) });
  }

  private async leave(goodbye: Goodbye): Promise<void> {
    this.socket.close();
    if (goodbye.cause === "no_guest" && !this.askedForCookie) {
      this.askedForCookie = true;
      this.dropped();
      await fetch("/api/home").catch(() => {});
      if (!this.closed) this.socket = this.open();
      return;
    }
    this.goodbye = goodbye;
    this.dropped();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
