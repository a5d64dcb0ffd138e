import type { PlayState, RoomState, SeatPlay } from "../net/messages";
import { isolated } from "../ui/format";
import type { Place } from "../ui/seats";
import { PLACES, SIDE_COLOURS, SOUTH, seatsFrom } from "../ui/seats";

const BEYOND_LATIN = /[^ -\u024f]/;

/** Who sits where and what they are called, as one person at the table sees it. */
export class Seating {
  /** Clockwise from the bottom of the screen: your own seat, or South for a spectator. */
  readonly seats: number[];
  /** Starting with the side at the bottom. */
  readonly sides: number[];
  readonly you: number | null;

  constructor(
    private readonly room: RoomState,
    private readonly play: PlayState,
  ) {
    this.you = room.you;
    this.seats = seatsFrom(room.you ?? SOUTH, room.seats);
    this.sides = [...new Set(this.seats.map((seat) => this.sideOf(seat)))];
  }

  get solo(): boolean {
    return !this.room.rules.partnerships;
  }

  get yourSide(): number | null {
    return this.you === null ? null : this.sideOf(this.you);
  }

  sideOf(seat: number): number {
    return this.play.sides.findIndex((side) => side.seats.includes(seat));
  }

  seatsOf(side: number): number[] {
    return this.seats.filter((seat) => this.sideOf(seat) === side);
  }

  place(seat: number): Place {
    return PLACES[this.seats.indexOf(seat)] ?? "bottom";
  }

  name(seat: number): string {
    const name = seat === this.you ? "You" : (this.room.seats[seat]?.name ?? "");
    // Isolated, so that a right-to-left name cannot reorder the sentence around it.
    return BEYOND_LATIN.test(name) ? isolated(name) : name;
  }

  /** "You bid", "Ada bids". */
  does(seat: number, you: string, they = `${you}s`): string {
    return `${this.name(seat)} ${seat === this.you ? you : they}`;
  }

  sideName(side: number): string {
    if (this.you !== null && !this.solo) return side === this.yourSide ? "Us" : "Them";
    return this.play.sides[side]?.seats.map((seat) => this.name(seat)).join(" & ") ?? "";
  }

  sideColour(side: number): string {
    return SIDE_COLOURS[this.sides.indexOf(side)] ?? "";
  }
}

/** "3", "nil", "blind nil". Whether 0 is nil depends on the rules. */
export function bidWord(bid: NonNullable<SeatPlay["bid"]>, { rules }: RoomState): string {
  if (bid === "blind") return "blind nil";
  return bid === 0 && rules.nil_stake !== null ? "nil" : String(bid);
}

/** Tricks won over the bid: "2 / 4". */
export function tally(tricks: number, bid: SeatPlay["bid"]): string {
  return bid === null ? `${tricks} won` : `${tricks} / ${bid === "blind" ? 0 : bid}`;
}
