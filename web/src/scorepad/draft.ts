/** A hand as it is being entered: which number is asked for next, and what a key does. */

import type { PadHand, PadRenege, PadState, WriteHand } from "../net/messages";

export type Bid = NonNullable<PadHand["bids"]>[number];
type Pad = Pick<PadState, "names" | "sides"> & {
  rules: Pick<PadState["rules"], "tricks" | "nil_stake" | "fields">;
};

/** By seat, and null until entered. Partners who count together have it all on the first seat. */
export interface Draft {
  bids: (Bid | null)[];
  tricks: (number | null)[];
  reneges: PadRenege[];
}

/** One number to enter, for a player or for two partners. */
export interface Slot {
  kind: "bid" | "tricks";
  seat: number;
  seats: number[];
}

const slotOf = (kind: Slot["kind"], seats: number[]) => ({ kind, seat: seats[0] ?? 0, seats });
export const sideOf = (pad: Pad, seat: number) => seat % pad.sides.length;
export const isBlindContract = (bid?: Bid | null) => /^blind\d/.test(String(bid));
export const tricksBid = (bid?: Bid | null) => Number(String(bid).replace(/\D/g, ""));

export function isNil(pad: Pad, bid?: Bid | null): boolean {
  return pad.rules.nil_stake !== null && (bid === 0 || bid === "blind");
}

export function bidWord(pad: Pad, bid: Bid): string {
  if (isNil(pad, bid)) return bid === "blind" ? "Blind nil" : "Nil";
  return isBlindContract(bid) ? `Blind ${tricksBid(bid)}` : bid === "partner" ? "–" : String(bid);
}

export function bidSlots(hand: Pick<PadHand, "bidders">): Slot[] {
  return hand.bidders.map((seats) => slotOf("bid", seats));
}

/** Partners' tricks lie in one pile, unless one of them is nil. */
export function trickSlots(pad: Pad, bids: Draft["bids"]): Slot[] {
  return pad.sides.flatMap(({ seats }) => {
    const apart = seats.some((seat) => isNil(pad, bids[seat]));
    return (apart ? seats.map((seat) => [seat]) : [seats]).map((each) => slotOf("tricks", each));
  });
}

/** A finished hand's last count is left open, so that it follows a change to another. */
export function draftOf(pad: Pad, hand: PadHand): Draft {
  const bids = hand.bids ?? pad.names.map(() => null);
  const counted = hand.tricks?.some(Boolean) ? trickSlots(pad, bids).slice(0, -1) : [];
  const tricks = pad.names.map((_, seat) =>
    counted.some((slot) => slot.seat === seat) ? (hand.tricks?.[seat] ?? null) : null,
  );
  return { bids, tricks, reneges: hand.reneges };
}

export function withBid(pad: Pad, draft: Draft, slot: Slot, bid: Bid): Draft {
  const bids = [...draft.bids];
  const side = pad.sides[sideOf(pad, slot.seat)]?.seats ?? [];
  const wasBlind = side.some((seat) => bids[seat] === "partner");
  for (const seat of side) {
    if (isBlindContract(bid)) bids[seat] = "partner";
    else if (slot.seats.includes(seat)) bids[seat] = 0;
    else if (wasBlind) bids[seat] = null;
  }
  bids[slot.seat] = bid;
  // A count for both partners is not one player's, nor the other way about.
  const regrouped = trickSlots(pad, bids).length !== trickSlots(pad, draft.bids).length;
  const tricks = draft.tricks.map((n, seat) => (regrouped && side.includes(seat) ? null : n));
  return { ...draft, bids, tricks };
}

export function withTricks(draft: Draft, slot: Slot, count: number): Draft {
  return { ...draft, tricks: draft.tricks.map((n, seat) => (seat === slot.seat ? count : n)) };
}

export const tricksEntered = (draft: Draft) =>
  draft.tricks.reduce<number>((sum, count) => sum + (count ?? 0), 0);

/** With the one count that is missing, or all that are once no trick is left, filled in. */
export function filledTricks(pad: Pad, draft: Draft): (number | null)[] {
  const open = trickSlots(pad, draft.bids).filter(({ seat }) => draft.tricks[seat] === null);
  const left = pad.rules.tricks - tricksEntered(draft);
  const follows = left === 0 || (left > 0 && open.length === 1);
  return draft.tricks.map((count, seat) =>
    open.some((slot) => slot.seat === seat) ? (follows ? left : null) : (count ?? 0),
  );
}

export function nextSlot(pad: Pad, hand: PadHand, draft: Draft): Slot | undefined {
  return (
    bidSlots(hand).find(({ seat }) => draft.bids[seat] === null) ??
    trickSlots(pad, draft.bids).find(({ seat }) => draft.tricks[seat] === null)
  );
}

export const allBid = (hand: PadHand, draft: Draft) =>
  !hand.bidders.length || !draft.bids.includes(null);

/** What a renege costs in this hand. Where nobody bids, nobody can be set. */
export function renegeCost(pad: Pad, hand: PadHand): "three_tricks" | "set" | "game" {
  const { renege } = pad.rules.fields;
  return renege === "game" || (renege === "set" && hand.bidders.length) ? renege : "three_tricks";
}

/** Whether a renege has decided the hand, so that it needs no tricks. */
export const isCutShort = (pad: Pad, hand: PadHand, draft: Draft) =>
  draft.reneges.length > 0 && renegeCost(pad, hand) !== "three_tricks";

/** What there is to send: nothing until all have bid, and no tricks until they add up. */
export function written(pad: Pad, hand: PadHand, draft: Draft): WriteHand | null {
  if (!allBid(hand, draft)) return null;
  const tricks = filledTricks(pad, draft);
  const whole = !tricks.includes(null) && tricksEntered({ ...draft, tricks }) === pad.rules.tricks;
  const none = isCutShort(pad, hand, draft) ? tricks.map(() => 0) : null;
  return {
    type: "hand",
    number: hand.number,
    bids: hand.bidders.length ? (draft.bids as Bid[]) : null,
    tricks: whole ? (tricks as number[]) : none,
    reneges: draft.reneges,
  };
}
