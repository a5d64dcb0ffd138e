import { call, randomCode } from "./api";
import type { Connection, Reply, Snapshot } from "./connection";
import type {
  CardPlayed,
  ChatLine,
  ClientMessage,
  Goodbye,
  ServerMessage,
  State,
} from "./messages";
import { carryNotices, catchUp, hear } from "./notices";
import { afterCard, patched } from "./patch";
import { type Channel, transport } from "./transport";

interface Pending {
  command: ClientMessage;
  sent: boolean;
  resolve(reply: Reply): void;
  onWait: ((reason: string) => void) | undefined;
}

const CHAT_LINES_KEPT = 200;
/** Characters. The server cannot say which command an oversized frame was, so none is sent. */
const LONGEST_COMMAND = 4000;

/** A move names the moment that it is for. Anything else gets a key, to be done only once. */
function repeatable(command: ClientMessage): ClientMessage {
  if ("decision" in command || "hand_number" in command || "hash" in command) return command;
  return { ...command, key: randomCode() };
}

/** A table over the transport's channel. Commands survive a dropped connection. */
export class SocketConnection implements Connection {
  snapshot?: Snapshot;
  chat: readonly ChatLine[] = [];
  chatKnown = false;
  chatOpen = false;
  online = false;
  goodbye?: Goodbye;

  private socket: Channel;
  private readonly listeners = new Set<() => void>();
  private readonly pending = new Map<number, Pending>();
  private readonly stopCarrying = carryNotices();
  private seq = 0;
  private digest = "";
  private lastRef = 0;
  private clockOffset = 0;
  private askedForCookie = false;
  private closed = false;

  constructor(private readonly tableId: string) {
    this.socket = this.open();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(command: ClientMessage, onWait?: (reason: string) => void): Promise<Reply> {
    if (JSON.stringify(command).length > LONGEST_COMMAND) {
      const reason = "That is far too long to send.";
      return Promise.resolve({ type: "refused", ref: null, reason, retry: false });
    }
    return new Promise((resolve) => {
      this.pending.set(++this.lastRef, {
        command: repeatable(command),
        sent: false,
        resolve,
        onWait,
      });
      this.flush();
    });
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  close(): void {
    this.closed = true;
    this.socket.close();
    this.stopCarrying();
  }

  private open(): Channel {
    const listener = {
      received: (text: string) => this.receive(JSON.parse(text)),
      dropped: () => this.dropped(),
    };
    return transport.open(
      this.tableId,
      listener,
      () => this.snapshot && `${this.seq}-${this.digest}`,
    );
  }

  private flush(): void {
    if (!this.online) return;
    for (const [ref, entry] of this.pending) {
      entry.sent ||= this.socket.send(JSON.stringify({ ...entry.command, ref }));
    }
  }

  private dropped(): void {
    this.online = false;
    for (const entry of this.pending.values()) entry.sent = false;
    this.changed();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") this.update(message);
    else if (message.type === "card") this.playCard(message);
    else if (message.type === "goodbye") this.leave(message);
    else if (message.type === "notice") hear(message.topic);
    else if (message.type === "chat") {
      this.chat = [...(message.backlog ? [] : this.chat), ...message.lines].slice(-CHAT_LINES_KEPT);
      this.chatKnown = true;
      this.chatOpen = message.open;
      this.changed();
    } else this.answer(message);
  }

  private answer(reply: Reply): void {
    const entry = reply.ref === null ? undefined : this.pending.get(reply.ref);
    if (!entry || reply.ref === null) return;
    if (reply.type === "refused" && reply.retry) {
      entry.onWait?.(reply.reason);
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
    const { room, play, sheet, deal } = this.snapshot ?? ({} as Snapshot);
    this.snapshot = {
      room: patched(room, state.room ?? room),
      play: patched(play, state.play ?? play),
      sheet: patched(sheet, state.sheet ?? sheet),
      deal: patched(deal, state.deal ?? deal),
      event: state.event,
      fresh: !this.online,
    };
    this.seq = state.seq;
    this.digest = state.digest;
    this.clockOffset = state.now - Date.now();
    if (!this.online) catchUp();
    this.online = true;
    this.flush();
    this.changed();
  }

  private playCard(message: CardPlayed): void {
    if (!this.snapshot) return;
    const { seat, card } = message;
    const event = { kind: "played", seat, card, bid: null, claimed_by: null } as const;
    const play = afterCard(this.snapshot.play, message);
    this.snapshot = { ...this.snapshot, play, event, fresh: false };
    this.seq = message.seq;
    this.changed();
  }

  private async leave(goodbye: Goodbye): Promise<void> {
    this.socket.close();
    if (goodbye.cause === "no_guest" && !this.askedForCookie) {
      this.askedForCookie = true;
      this.dropped();
      await call("GET /api/home").catch(() => {});
      if (!this.closed) this.socket = this.open();
      return;
    }
    this.goodbye = goodbye;
    this.stopCarrying();
    this.dropped();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
