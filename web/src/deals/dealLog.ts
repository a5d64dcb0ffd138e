import { bytesToHex } from "@noble/hashes/utils.js";
import type { Snapshot } from "../net/connection";
import type { Seal } from "../net/messages";
import { remembered } from "../ui/remembered";
import { hashOf } from "./shuffle";

const MOST_SEATS = 4;
const HANDS_KEPT = 2;
const TABLES_KEPT = 12;

/** What this browser saw of one deal while the server's secret was still hidden. */
export interface DealNotes {
  /** Every hash shown for the hand. An honest server shows one. */
  hashes: string[];
  /** This browser's randomness for the first of them, whether or not it had a seat to add it. */
  entropy: string | null;
  /** The seat for which it sent that. */
  offeredAt: number | null;
  /** It watched the cards being dealt, and was told that its randomness was in. */
  accepted: boolean;
  /** Seats known to have had no person at the deal, and so no randomness. */
  botSeats: number[];
  /** By seat: cards that it was shown as dealt to itself. */
  held: string[][];
  /** By seat. */
  played: string[][];
  /** Seats that may have been passed cards by a partner. */
  exchanged: number[];
  dealer: number | null;
  /** By seat: at each of its own turns in the draw for two, the card kept and the card not. */
  draws: string[][][];
  /** A hand was thrown in, so the rest were never played. */
  thrownIn: boolean;
}

/** By the deal's number. */
type Hands = Record<number, DealNotes>;

const NOTHING_SEEN: DealNotes = {
  hashes: [],
  entropy: null,
  offeredAt: null,
  accepted: false,
  botSeats: [],
  held: Array.from({ length: MOST_SEATS }, () => []),
  played: Array.from({ length: MOST_SEATS }, () => []),
  exchanged: [],
  dealer: null,
  draws: [[], []],
  thrownIn: false,
};

const notes = remembered("spades.deals", { tables: [] as [table: string, hands: Hands][] });
const browser = remembered("spades.randomness", { key: "" });

/** 256 random bits that never leave this browser. */
function browserKey(): string {
  if (!browser.get().key) {
    browser.set({ key: bytesToHex(crypto.getRandomValues(new Uint8Array(32))) });
  }
  return browser.get().key;
}

const storedTables = () => (Array.isArray(notes.get().tables) ? notes.get().tables : []);

function add<T>(known: T[], ...news: T[]): void {
  for (const item of news) if (!known.includes(item)) known.push(item);
}

/** Takes notes on one table's deals, which outlast a reload. */
export class DealLog {
  private readonly hands: Hands;
  private saved = "";

  constructor(
    private readonly tableId: string,
    private readonly key = browserKey(),
  ) {
    this.hands = structuredClone(storedTables().find(([id]) => id === tableId)?.[1] ?? {});
  }

  notesFor(dealNumber: number): DealNotes {
    return { ...NOTHING_SEEN, ...this.hands[dealNumber] };
  }

  /** Drawn from the key rather than afresh, so that two tabs agree without having to talk. */
  entropyFor({ deal_number, hash }: Seal): string {
    return hashOf(`${this.key}:${this.tableId}:${deal_number}:${hash}`).slice(0, 32);
  }

  /** To be called with every snapshot, before any randomness is sent for it. */
  see(snapshot: Snapshot): void {
    const { room, deal, event } = snapshot;
    if (deal.next) {
      const seen = this.seeSeal(deal.next, snapshot);
      if (seen.offeredAt !== room.you) seen.offeredAt = null;
      if (room.you !== null && !deal.next.added.includes(room.you)) seen.offeredAt = room.you;
    }
    if (deal.current) {
      const seen = this.seeSeal(deal.current, snapshot);
      if (event?.kind === "dealt") {
        seen.accepted = seen.offeredAt !== null && deal.current.added.includes(seen.offeredAt);
        seen.botSeats = botSeats(snapshot);
      }
    }
    this.seeCards(snapshot);
    this.save(snapshot.play.deal_number);
  }

  private seeSeal(seal: Seal, snapshot: Snapshot): DealNotes {
    const seen = this.notesOn(seal.deal_number);
    add(seen.hashes, seal.hash);
    seen.entropy ??= this.entropyFor(seal);
    // Among friends, seats change hands: only the moment of the deal says who had one.
    if (snapshot.room.kind === "bots") seen.botSeats = botSeats(snapshot);
    return seen;
  }

  private seeCards({ room, play }: Snapshot): void {
    const seen = this.notesOn(play.deal_number);
    seen.dealer = play.dealer;
    if (room.you !== null && play.drawn.length) {
      seen.draws[room.you] = play.drawn.map((card, turn) => [card, play.discards[turn] ?? ""]);
    }
    if (play.misdeal) {
      seen.thrownIn = true;
      add(seen.played[play.misdeal.seat] ?? [], ...play.misdeal.cards);
    }
    const own = (play.hand ?? []).filter((card) => !play.received.includes(card));
    if (room.you !== null) add(seen.held[room.you] ?? [], ...own);
    for (const { seat, card } of [
      ...(play.last_trick?.cards ?? []),
      ...(play.trick?.cards ?? []),
    ]) {
      add(seen.played[seat] ?? [], card);
    }
    play.seats.forEach(({ bid, nil }, seat) => {
      const { blind_exchange, nil_exchange } = room.rules.fields;
      if ((bid === "blind" && blind_exchange) || (nil && nil_exchange)) {
        add(seen.exchanged, seat, (seat + play.seats.length / 2) % play.seats.length);
      }
    });
  }

  private notesOn(dealNumber: number): DealNotes {
    // Notes from an earlier release lack the newer fields.
    this.hands[dealNumber] = { ...structuredClone(NOTHING_SEEN), ...this.hands[dealNumber] };
    return this.hands[dealNumber];
  }

  private save(dealNumber: number): void {
    for (const number of Object.keys(this.hands).map(Number)) {
      if (number <= dealNumber - HANDS_KEPT) delete this.hands[number];
    }
    const text = JSON.stringify(this.hands);
    if (text === this.saved) return;
    this.saved = text;
    const others = storedTables().filter(([id]) => id !== this.tableId);
    notes.set({ tables: [...others.slice(1 - TABLES_KEPT), [this.tableId, JSON.parse(text)]] });
  }
}

function botSeats({ room }: Snapshot): number[] {
  return room.seats.flatMap(({ occupant }, seat) => (occupant === "person" ? [] : [seat]));
}
