import type { Snapshot } from "../net/connection";
import type { Happening, PlayState, RoomState } from "../net/messages";

/** For tests: South's view of a table of bots, before the first card. */
export function snapshotOf(
  event: Partial<Happening> | null,
  play: Partial<PlayState> = {},
  room: Partial<RoomState> = {},
): Snapshot {
  const seats = ["Nora", "Eli", "Sam", "Wes"].map((name) => ({ name }));
  const side = (first: number) => ({
    seats: [first, first + 2],
    score: 0,
    bags: 0,
    sets: 0,
    sets_running: 0,
  });
  return {
    fresh: false,
    event: event && {
      kind: "other",
      seat: null,
      bid: null,
      card: null,
      claimed_by: null,
      ...event,
    },
    room: { you: 2, seats, rules: { partnerships: true, promoted: [], nil_stake: 100 }, ...room },
    play: {
      phase: "playing",
      hand_number: 1,
      deal_number: 1,
      dealer: 1,
      turn: 0,
      casual_stood_in: [],
      hurried: [],
      remarks: [],
      seats: seats.map(() => ({ bid: 3, nil: null, tricks: 0, cards: 13 })),
      sides: [side(0), side(1)],
      trick: null,
      last_trick: null,
      hand: [],
      legal_bids: [],
      received: [],
      ...play,
    },
  } as Snapshot;
}
