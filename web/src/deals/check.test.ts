import { describe, expect, test } from "vitest";
import type { Snapshot } from "../net/connection";
import type { DealProof, DealState, Happening, PlayState, RoomState } from "../net/messages";
import { checkDeal } from "./check";
import { DealLog, type DealNotes } from "./dealLog";
import { hashOf, redeal, reshuffle, turnsOf } from "./shuffle";

const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const SECRET = "5e".repeat(32);
const OTHER_SECRET = "07".repeat(32);
const FRIENDS_ENTROPY = "f1".repeat(16);
const SOUTH = 2;

let tables = 0;

/** A server, honest unless told otherwise, showing one hand to South. A friend sits North. */
class Dealer {
  readonly id = `table ${tables++}`;
  dealLog = new DealLog(this.id);
  secret = SECRET;
  entropy = ["", "", "", ""];
  hands: string[][] = [];
  bids: (number | "blind")[] = [3, 3, 3, 3];

  constructor(readonly room: Partial<RoomState> = {}) {}

  get seal() {
    const added = [0, 1, 2, 3].filter((seat) => this.entropy[seat]);
    return { hand_number: 1, deal_number: 1, hash: hashOf(this.secret), added };
  }

  show(deal: Partial<DealState>, play: Partial<PlayState> = {}, kind?: Happening["kind"]) {
    const seats = ["person", "bot", "person", "bot"].map((occupant) => ({ occupant }));
    const rules = { fields: { blind_exchange: 2 } };
    this.dealLog.see({
      room: { kind: "friends", you: SOUTH, seats, rules, ...this.room },
      deal: { next: null, current: null, proof: null, ...deal },
      play: {
        hand_number: 1,
        deal_number: 1,
        received: [],
        drawn: [],
        seats: this.bids.map((bid) => ({ bid })),
        ...play,
      },
      event: kind && { kind },
    } as Snapshot);
    return this;
  }

  announce() {
    return this.show({ next: this.seal });
  }

  gather() {
    this.entropy = [FRIENDS_ENTROPY, "", this.dealLog.entropyFor(this.seal), ""];
    return this.announce();
  }

  shuffle() {
    this.hands = redeal(this.secret, this.entropy, DECK);
    return this;
  }

  /** The two seats' first cards change places. */
  trade(seat: number, other: number) {
    const [ours = [], theirs = []] = [this.hands[seat], this.hands[other]];
    ours.unshift(...theirs.splice(0, 1, ...ours.splice(0, 1)));
    return this;
  }

  deal() {
    const hand = this.room.you === null ? null : this.hands[SOUTH];
    return this.show({ current: this.seal }, { hand }, "dealt");
  }

  play(from = 0, to = 13) {
    for (let trick = from; trick < to; trick++) {
      const cards = this.hands.map((hand, seat) => ({ seat, card: hand[trick] ?? "" }));
      this.show({ current: trick < 12 ? this.seal : null }, { last_trick: { cards, winner: 0 } });
    }
    return this;
  }

  reload() {
    this.dealLog = new DealLog(this.id);
    return this;
  }

  /** The proof always squares with itself, so that only what was witnessed can fault it. */
  check(changes: Partial<DealProof> = {}) {
    const { secret, entropy } = { secret: this.secret, entropy: this.entropy, ...changes };
    const [hash, hands] = [hashOf(secret), redeal(secret, entropy, DECK)];
    const proof = {
      hand_number: 1,
      deal_number: 1,
      hash,
      secret,
      entropy,
      deck: DECK,
      hands,
      stock: [],
      ...changes,
    };
    return checkDeal(proof, this.dealLog.notesFor(1), DECK, 4);
  }
}

const shuffled = (room?: Partial<RoomState>) => new Dealer(room).announce().gather().shuffle();
const played = () => shuffled().deal().play();

function saying(outcome: string, words: RegExp) {
  const finding = { outcome, text: expect.stringMatching(words) };
  return { outcome, findings: expect.arrayContaining([finding]) };
}

test("the shuffle gives the worked example of docs/deals.md", () => {
  const [north = []] = redeal("ace", ["", "", "0123456789abcdef0123456789abcdef", ""], DECK);
  expect(north.join(" ")).toBe("QH 5H TC 4D QD 7C AH 4C 8D KH JC 6H KC");
});

describe("an honest deal checks out", () => {
  test("when watched from start to end", () => {
    expect(played().check()?.outcome).toBe("passed");
  });

  test("across reloads", () => {
    const dealer = new Dealer().announce().reload().gather().shuffle().deal();
    expect(dealer.reload().play(0, 6).reload().play(6).reload().check()?.outcome).toBe("passed");
  });

  test("when partners pass cards after a blind nil", () => {
    const dealer = shuffled().deal().trade(0, SOUTH).trade(1, 3);
    dealer.bids = ["blind", "blind", 3, 3];
    const hand = dealer.hands[SOUTH] ?? [];
    dealer.show({ current: dealer.seal }, { hand, received: hand.slice(0, 1) });
    expect(dealer.play().check()?.outcome).toBe("passed");
  });
});

describe("the check fails when the server", () => {
  test("shows another secret than the one it sealed", () => {
    expect(played().check({ secret: OTHER_SECRET })).toEqual(saying("failed", /does not match/));
  });

  test("shows a hash that is not its secret's", () => {
    const hash = hashOf(OTHER_SECRET);
    expect(played().check({ hash })).toEqual(saying("failed", /does not match/));
  });

  test("seals a new secret once it has seen the randomness, even across a reload", () => {
    const dealer = new Dealer().announce().gather().reload();
    Object.assign(dealer, { secret: OTHER_SECRET, entropy: ["", "", "", ""] });
    dealer.announce().gather().shuffle().deal().play();
    expect(dealer.check()).toEqual(saying("failed", /changed its hash/));
  });

  test("keeps its secret", () => {
    const seen = played().dealLog.notesFor(1);
    expect(checkDeal(null, seen, DECK, 4)).toEqual(saying("failed", /has not shown it/));
  });

  test("puts other randomness in the place of this browser's", () => {
    const dealer = shuffled();
    dealer.entropy[SOUTH] = "00".repeat(16);
    dealer.shuffle().deal().play();
    expect(dealer.check()).toEqual(saying("failed", /accepted, and then not used/));
  });

  test("adds randomness of its own for a bot", () => {
    const dealer = shuffled();
    dealer.entropy[1] = "00".repeat(16);
    expect(dealer.shuffle().deal().play().check()).toEqual(saying("failed", /no person/));
  });

  test("does so in a game against bots while the page is away", () => {
    const dealer = shuffled({ kind: "bots" });
    dealer.entropy[1] = "00".repeat(16);
    expect(dealer.shuffle().play().check()).toEqual(saying("failed", /no person/));
  });

  test("adds randomness for a fifth seat", () => {
    const dealer = shuffled();
    dealer.entropy.push("00".repeat(16));
    expect(dealer.shuffle().deal().play().check()).toEqual(saying("failed", /not in the form/));
  });

  test("shuffles another deck", () => {
    const deck = ["AS", ...DECK.slice(1)];
    expect(played().check({ deck })).toEqual(saying("failed", /different deck/));
  });

  test("owns up to hands that the shuffle does not give", () => {
    const { hands } = played().trade(1, 3);
    expect(played().check({ hands })).toEqual(saying("failed", /different hands/));
  });

  test("deals this player a card of someone else's", () => {
    const dealer = shuffled().trade(SOUTH, 1).deal().reload().play();
    expect(dealer.check()).toEqual(saying("failed", /You were dealt/));
  });

  test("moves cards between the hidden hands", () => {
    expect(shuffled().trade(1, 3).deal().play().check()).toEqual(saying("failed", /was played by/));
  });

  test("moves a card to the other side under cover of a blind nil", () => {
    const dealer = shuffled().trade(0, 1);
    dealer.bids = ["blind", "blind", 3, 3];
    expect(dealer.deal().play().check()).toEqual(saying("failed", /was played by/));
  });
});

describe("the check says what it could not see", () => {
  test("to a spectator", () => {
    const dealer = new Dealer({ you: null }).announce().shuffle().deal().play();
    expect(dealer.check()).toEqual(saying("unknown", /added no randomness/));
  });

  test("when the deal did not wait for this browser's randomness", () => {
    const dealer = new Dealer().announce().shuffle().deal().play();
    expect(dealer.check()).toEqual(saying("unknown", /too late/));
  });

  test("when the seat went to another device before the deal", () => {
    const dealer = shuffled();
    dealer.room.you = null;
    dealer.entropy[SOUTH] = "00".repeat(16);
    dealer.announce().shuffle().deal().play();
    expect(dealer.check()).toEqual(saying("unknown", /added no randomness/));
  });

  test("when tricks went by unseen", () => {
    const dealer = shuffled().deal().play(0, 4).play(6);
    expect(dealer.check()).toEqual(saying("unknown", /only 46 of the 52/));
  });

  test("to someone who came after the hand", () => {
    expect(new Dealer().check()).toEqual(saying("unknown", /not there to see/));
  });
});

test("cards that were given rather than shuffled have no check", () => {
  expect(checkDeal(null, new Dealer().dealLog.notesFor(1), DECK, 4)).toBeNull();
});

test("a browser's tabs add the same randomness, and never the same to another deal", () => {
  const { seal } = new Dealer();
  const entropy = new DealLog("a").entropyFor(seal);
  expect(new DealLog("a").entropyFor(seal)).toBe(entropy);
  const others = [
    new DealLog("b").entropyFor(seal),
    new DealLog("a").entropyFor({ ...seal, deal_number: 2 }),
    new DealLog("a").entropyFor({ ...seal, hash: hashOf(OTHER_SECRET) }),
    new DealLog("a", "another browser's key").entropyFor(seal),
  ];
  expect(new Set([entropy, ...others]).size).toBe(5);
});

describe("the draw for two", () => {
  const entropy = ["", FRIENDS_ENTROPY];
  const stock = reshuffle(SECRET, entropy, DECK);
  const [theirs = [], ours = []] = turnsOf(stock, 0);
  const kept = (turns: string[][]) => turns.map(([top = ""]) => top);
  const proof = { deal_number: 1, hand_number: 1, hash: hashOf(SECRET), secret: SECRET };
  const check = (changes: Partial<DealNotes> = {}, shown = stock) => {
    const seen = {
      ...new DealLog("two").notesFor(1),
      ...{ hashes: [proof.hash], entropy: FRIENDS_ENTROPY, dealer: 0 },
      ...{ draws: [[], ours], played: [kept(theirs), kept(ours)], ...changes },
    };
    return checkDeal({ ...proof, entropy, deck: DECK, hands: [], stock: shown }, seen, DECK, 2);
  };

  test("checks out, with the non-dealer first", () => {
    expect(ours[0]).toEqual(stock.slice(0, 2));
    expect(check()).toEqual(saying("passed", /All 39 cards that were shown/));
  });

  test("fails where the deck or a turn was changed", () => {
    expect(check({}, [...stock].reverse())).toEqual(saying("failed", /different deck/));
    expect(check({ draws: [[], [...ours].reverse()] })).toEqual(saying("failed", /You drew/));
  });

  test("fails where the other player had a card that they could not", () => {
    expect(check({ played: [theirs[0] ?? [], []] })).toEqual(saying("failed", /both cards/));
    expect(check({ played: [kept(ours), []] })).toEqual(saying("failed", /played by a seat/));
  });
});
