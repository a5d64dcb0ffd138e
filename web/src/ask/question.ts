import type { AskQuestion, RulesInfo } from "../net/messages";

/** A question lives in its address, so that a link, a reload and Back all keep it. */
export type Question = AskQuestion;
export type Standing = "scores" | "bags" | "sets" | "running";

const BLANK: Question = {
  hand: "",
  bids: "",
  scores: "",
  bags: "",
  sets: "",
  running: "",
  number: "",
  rules: "standard",
};

export const itemsOf = (list: string) => (list ? list.split(",").map((item) => item.trim()) : []);
export const cardsOf = ({ hand }: Question) => itemsOf(hand);

const SUITS = "SHDC";
const RANKS_FIRST = /[BL]J|(?<ranks>[2-9TJQKA]+)(?<suit>[SHDC])/g;
const SUIT_FIRST = /[BL]J|(?<suit>[SHDC])(?<ranks>[2-9TJQKA]*)/g;

/** From `AS, KS`, `A♠ K♠`, `♠ A K` or `AK.Q2..J`. Failing those, each word as it stands. */
export function cardsIn(text: string): string[] {
  const words = text
    .toUpperCase()
    .replaceAll("10", "T")
    .replace(/[♠♥♦♣]/g, (mark) => SUITS.charAt("♠♥♦♣".indexOf(mark)))
    .split(/[\s,;:–—-]|\uFE0F/)
    .filter(Boolean);
  const suits = words.join("").split(".");
  const all = suits.map((ranks, at) => (suits.length === 4 ? SUITS[at] : "") + ranks).join("");
  const form = [RANKS_FIRST, SUIT_FIRST].find((each) => !all.replace(each, ""));
  if (!form) return words;
  return [...all.matchAll(form)].flatMap(({ 0: joker, groups: { ranks = "", suit } = {} }) =>
    suit ? [...ranks].map((rank) => rank + suit) : [joker],
  );
}

export function questionOf(query: Record<string, string>): Question {
  const entries = Object.entries(BLANK).map(([name, blank]) => [name, query[name] ?? blank]);
  return { ...Object.fromEntries(entries), hand: cardsIn(query.hand ?? "").join() };
}

/** With its commas left readable. */
export function queryFor(question: Question): string {
  const given = Object.entries(question).filter(
    ([name, text]) => text !== BLANK[name as keyof Question] && !/^,*$/.test(text),
  );
  return String(new URLSearchParams(given)).replaceAll("%2C", ",");
}

/** With zeros written out: a link that ends in a comma is cut short by chat apps. */
export function answerAt(question: Question): string {
  const filled = (list: string) =>
    /^,*$/.test(list) ? "" : String(itemsOf(list).map((item) => item || "0"));
  const lists = (["scores", "bags", "sets", "running"] as const).map((name) => [
    name,
    filled(question[name]),
  ]);
  const standing = Object.fromEntries(lists);
  return `/ask?${queryFor({ ...question, ...standing })}`;
}

export const formAt = (question: Question) => `/ask?edit=1&${queryFor(question)}`;

/** Less whatever has no place under the rules, so that the form shows all that will be asked. */
export function fitted(question: Question, rules: RulesInfo): Question {
  const bySide = (list: string) =>
    Array.from({ length: rules.sides }, (_, side) => itemsOf(list)[side] ?? "").join();
  const bids = itemsOf(question.bids.toLowerCase()).slice(0, rules.seat_names.length - 1);
  const known = (bid: string) => bidChoices(rules).some(([value]) => value === bid);
  const zero = rules.nil_stake === null ? "0" : "nil";
  return {
    rules: question.rules,
    hand: [...new Set(cardsOf(question))].filter((card) => rules.deck.includes(card)).join(),
    bids: bids
      .map((bid) => (["0", "nil"].includes(bid) ? zero : known(bid) ? bid : UNCHOSEN))
      .join(),
    scores: bySide(question.scores),
    bags: rules.bag_limit ? bySide(question.bags) : "",
    sets: rules.sets_to_lose ? bySide(question.sets) : "",
    running: rules.fields.sets_running_to_lose ? bySide(question.running) : "",
    number: numberMatters(rules) ? question.number : "",
  };
}

export const numberMatters = ({ fields }: RulesInfo) =>
  Boolean(fields.hands || fields.first_hand_minimum);

/** Stands for a bid that has been made, but not yet given. */
export const UNCHOSEN = "_";

export function bidChoices(rules: RulesInfo): (readonly [value: string, label: string])[] {
  const from = (least: number) =>
    Array.from({ length: rules.tricks + 1 - least }, (_, more) => String(least + more));
  const blind = rules.blind_contract;
  return [
    rules.nil_stake === null ? ["0", "0"] : ["nil", "Nil"],
    ...from(1).map((tricks) => [tricks, tricks] as const),
    ...(rules.blind_nil_stake ? [["blind", "Blind nil"] as const] : []),
    ...(blind ? from(blind).map((tricks) => [`blind${tricks}`, `Blind ${tricks}`] as const) : []),
    ...(blind ? [["partner", "With partner"] as const] : []),
  ];
}

/** Who bid before you, in order, as so many places to your left. */
export function bidders(count: number, rules: RulesInfo): number[] {
  const players = rules.seat_names.length;
  const order = rules.fields.bid_order === "by_side" ? [0, 2, 1, 3] : [0, 1, 2, 3];
  return order.slice(0, count).map((seat) => (seat - (order[count] ?? 0) + players) % players);
}

export function seatName(places: number, rules: RulesInfo): string {
  const players = rules.seat_names.length;
  if (places === 0) return "You";
  if (players === 2) return "Opponent";
  if (places === 1) return "On your left";
  if (places === players - 1) return "On your right";
  return rules.partnerships ? "Partner" : "Opposite";
}

export function sideNames(rules: RulesInfo): string[] {
  if (rules.partnerships) return ["Us", "Them"];
  return rules.seat_names.map((_, places) => seatName(places, rules));
}
