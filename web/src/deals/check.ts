import type { DealProof } from "../net/messages";
import type { DealNotes } from "./dealLog";
import { hashOf, redeal, reshuffle, turnsOf } from "./shuffle";

export type Outcome = "passed" | "unknown" | "failed";

export interface Finding {
  outcome: Outcome;
  text: string;
}

export interface Verdict {
  /** The worst of the findings. */
  outcome: Outcome;
  findings: Finding[];
}

/** Known here, since the check cannot take the server's word for it. */
const deckSize = (seats: number) => (seats === 3 ? 51 : 52);

const passed = (text: string): Finding => ({ outcome: "passed", text });
const unknown = (text: string): Finding => ({ outcome: "unknown", text });
const failed = (text: string): Finding => ({ outcome: "failed", text });

const sameCards = (some: readonly string[], others: readonly string[] = []) =>
  [...some].sort().join() === [...others].sort().join();

/**
 * Holds what the server shows after a hand against what this browser saw during it.
 * Null where there was no shuffle to check, as when a position is played again.
 */
export function checkDeal(
  proof: DealProof | null,
  seen: DealNotes,
  deck: readonly string[],
  seats: number,
): Verdict | null {
  if (!proof && !seen.hashes.length) return null;
  const findings = proof
    ? checkProof(proof, seen, deck, seats)
    : [failed("The server sealed a secret for this hand, and has not shown it.")];
  const found = (outcome: Outcome) => findings.find((each) => each.outcome === outcome)?.outcome;
  return { outcome: found("failed") ?? found("unknown") ?? "passed", findings };
}

function checkProof(
  proof: DealProof,
  seen: DealNotes,
  deck: readonly string[],
  seats: number,
): Finding[] {
  const { secret, entropy } = proof;
  return [
    checkSecret(proof, seen),
    checkRandomness(proof, seen, seats),
    checkShuffle(proof, deck, seats),
    seats === 2
      ? checkDraw(reshuffle(secret, entropy, deck), seen)
      : checkCards(redeal(secret, entropy, deck), seen, deckSize(seats)),
  ];
}

function checkSecret({ secret, hash }: DealProof, { hashes }: DealNotes): Finding {
  if (hashes.length > 1) return failed("The server changed its hash after showing it.");
  if ([hash, ...hashes].some((shown) => shown !== hashOf(secret))) {
    return failed("The server's secret does not match the hash that it showed.");
  }
  return hashes.length
    ? passed("The server's secret matches the hash that it showed beforehand.")
    : unknown("This browser was not there to see the server's hash beforehand.");
}

function checkRandomness({ entropy }: DealProof, seen: DealNotes, seats: number): Finding {
  if (entropy.length !== seats || !entropy.every((added) => /^([0-9a-f]{32})?$/.test(added))) {
    return failed("The randomness is not in the form that browsers send.");
  }
  if (seen.botSeats.some((seat) => entropy[seat])) {
    return failed("Randomness was added for a seat that no person had.");
  }
  if (seen.entropy !== null && entropy.includes(seen.entropy)) {
    return passed("This browser's randomness went in after that hash was fixed.");
  }
  if (seen.accepted) return failed("This browser's randomness was accepted, and then not used.");
  return unknown(
    seen.offeredAt === null
      ? "This browser added no randomness, so it cannot tell that the deal was left to chance."
      : "This browser's randomness was sent but is not in the deal. It may have arrived too late.",
  );
}

function checkShuffle(proof: DealProof, deck: readonly string[], seats: number): Finding {
  if (!sameCards(deck, proof.deck) || new Set(deck).size !== deckSize(seats)) {
    return failed("The server shuffled a different deck from the one that the rules call for.");
  }
  const { secret, entropy } = proof;
  if (seats === 2) {
    return reshuffle(secret, entropy, deck).join() === proof.stock.join()
      ? passed("Shuffling again here gives the same deck to draw from.")
      : failed("Shuffling again here gives a different deck from the server's.");
  }
  return redeal(secret, entropy, deck).every((hand, seat) => sameCards(hand, proof.hands[seat]))
    ? passed(`Shuffling again here gives the same ${seats === 3 ? "three" : "four"} hands.`)
    : failed("Shuffling again here gives different hands from the server's.");
}

/** Each turn of the draw offers a seat two cards, and it ends up with just one of them. */
function checkDraw(stock: string[], seen: DealNotes): Finding {
  if (seen.dealer === null) return unknown("This browser saw none of the cards.");
  const turns = turnsOf(stock, seen.dealer);
  const fits = (own: string[][], seat: number) =>
    own.every((cards, turn) => sameCards(cards, turns[seat]?.[turn]));
  if (!seen.draws.every(fits)) return failed("You drew cards that the shuffle puts elsewhere.");
  const tookBoth = (own: string[][], seat: number) =>
    own.some((cards) => cards.every((card) => seen.played[seat]?.includes(card)));
  if (turns.some(tookBoth)) return failed("A player had both cards of one turn in the draw.");
  const held = turns.map((_, seat) => seen.draws[seat]?.flat() ?? []);
  // The other player's discards are never shown.
  const toSee = (stock.length * 3) / 4;
  return checkCards(
    turns.map((own) => own.flat()),
    { ...seen, held },
    toSee,
  );
}

function checkCards(hands: string[][], seen: DealNotes, toSee: number): Finding {
  const { held, played, exchanged } = seen;
  const dealtTo = (seat: number, card: string) => hands[seat]?.includes(card);
  const mayHold = (seat: number, card: string) =>
    dealtTo(seat, card) ||
    (exchanged.includes(seat) && dealtTo((seat + hands.length / 2) % hands.length, card));
  if (!held.every((cards, seat) => cards.every((card) => dealtTo(seat, card)))) {
    return failed("You were dealt cards that the shuffle gives to someone else.");
  }
  if (!played.every((cards, seat) => cards.every((card) => mayHold(seat, card)))) {
    return failed("A card was played by a seat that the shuffle does not give it to.");
  }
  const count = new Set([...held.flat(), ...played.flat()]).size;
  const all = count === hands.flat().length ? "cards" : "cards that were shown";
  return count >= toSee || seen.thrownIn
    ? passed(`All ${count} ${all} turned up where the shuffle put them.`)
    : unknown(
        `This browser saw only ${count} of the ${toSee} cards. It cannot vouch for the rest.`,
      );
}
