import type { DealProof } from "../net/messages";
import type { DealNotes } from "./dealLog";
import { hashOf, redeal } from "./shuffle";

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
const FULL_DECK = 52;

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
): Verdict | null {
  if (!proof && !seen.hashes.length) return null;
  const findings = proof
    ? checkProof(proof, seen, deck)
    : [failed("The server sealed a secret for this hand, and has not shown it.")];
  const found = (outcome: Outcome) => findings.find((each) => each.outcome === outcome)?.outcome;
  return { outcome: found("failed") ?? found("unknown") ?? "passed", findings };
}

function checkProof(proof: DealProof, seen: DealNotes, deck: readonly string[]): Finding[] {
  const hands = redeal(proof.secret, proof.entropy, deck);
  return [
    checkSecret(proof, seen),
    checkRandomness(proof, seen),
    checkShuffle(proof, deck, hands),
    checkCards(hands, seen),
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

function checkRandomness({ entropy }: DealProof, seen: DealNotes): Finding {
  if (
    entropy.length !== seen.held.length ||
    !entropy.every((added) => /^([0-9a-f]{32})?$/.test(added))
  ) {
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

function checkShuffle(proof: DealProof, deck: readonly string[], hands: string[][]): Finding {
  if (!sameCards(deck, proof.deck) || new Set(deck).size !== FULL_DECK) {
    return failed("The server shuffled a different deck from the one that the rules call for.");
  }
  return hands.every((hand, seat) => sameCards(hand, proof.hands[seat]))
    ? passed("Shuffling again here gives the same four hands.")
    : failed("Shuffling again here gives different hands from the server's.");
}

function checkCards(hands: string[][], { held, played, exchanged }: DealNotes): Finding {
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
  return count === FULL_DECK
    ? passed(`All ${count} cards turned up where the shuffle put them.`)
    : unknown(
        `This browser saw only ${count} of the ${FULL_DECK} cards. It cannot vouch for the rest.`,
      );
}
