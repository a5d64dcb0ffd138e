import type { RulesInfo } from "../net/messages";
import { Choice } from "../ui/Choice";
import { counted, figure } from "../ui/format";
import css from "./ask.module.css";
import {
  bidChoices,
  bidders,
  itemsOf,
  numberMatters,
  type Question,
  type Standing,
  seatName,
  sideNames,
  UNCHOSEN,
} from "./question";

const TURNS = ["First", "Second", "Third"];

interface Props {
  question: Question;
  rules: RulesInfo;
  onChange(changes: Partial<Question>): void;
}

export function BidsForm({ question, rules, onChange }: Props) {
  const bids = itemsOf(question.bids);
  const seats = bidders(bids.length, rules);
  const last = rules.seat_names.length - 1;
  // A bid stays with whoever made it.
  const setTurn = (count: number) =>
    onChange({
      bids: bidders(count, rules)
        .map((seat) => bids[seats.indexOf(seat)] ?? UNCHOSEN)
        .join(),
    });
  const setBid = (place: number, bid: string) =>
    onChange({ bids: bids.map((old, each) => (each === place ? bid : old)).join() });
  return (
    <>
      <Choice
        label="You bid"
        value={bids.length}
        options={[...TURNS.slice(0, last), "Last"].map((label, count) => [count, label] as const)}
        onChange={setTurn}
      />
      {bids.length > 0 && (
        <fieldset class={css.bids} aria-label="Bids so far">
          {seats.map((seat, place) => (
            <label key={seat}>
              {seatName(seat, rules)}
              <select
                value={bids[place]}
                onChange={(event) => setBid(place, event.currentTarget.value)}
              >
                <option value={UNCHOSEN} disabled>
                  Bid…
                </option>
                {bidChoices(rules).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}

export function ScoreForm({ question, rules, onChange }: Props) {
  const columns: [Standing, string][] = [["scores", "Score"]];
  if (rules.bag_limit) columns.push(["bags", "Bags"]);
  if (rules.sets_to_lose) columns.push(["sets", "Sets"]);
  if (rules.fields.sets_running_to_lose) columns.push(["running", "Sets in a row"]);
  const field = (label: string, value: string | undefined, set: (text: string) => void) => (
    <input
      type="number"
      placeholder="0"
      aria-label={label}
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
  const setOne = (name: Standing, side: number, text: string) =>
    onChange({
      [name]: itemsOf(question[name])
        .map((old, each) => (each === side ? text : old))
        .join(),
    });
  return (
    <table class={css.scores}>
      <thead>
        <tr>
          <td />
          {columns.map(([name, label]) => (
            <th key={name}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sideNames(rules).map((who, side) => (
          <tr key={who}>
            <th scope="row">{who}</th>
            {columns.map(([name, label]) => (
              <td key={name}>
                {field(`${who}: ${label.toLowerCase()}`, itemsOf(question[name])[side], (text) =>
                  setOne(name, side, text),
                )}
              </td>
            ))}
          </tr>
        ))}
        {numberMatters(rules) && (
          <tr>
            <th scope="row">Hand{rules.fields.hands && `, of ${rules.fields.hands}`}</th>
            <td>{field("Hand number", question.number, (number) => onChange({ number }))}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** The bids and the score, for whoever follows a link. */
export function Circumstances({ question, rules }: Omit<Props, "onChange">) {
  const bids = itemsOf(question.bids);
  const labels = new Map(bidChoices(rules));
  const of = (name: Standing, side: number) => Number(itemsOf(question[name])[side] ?? 0);
  const extras = (side: number) =>
    (["bags", "sets"] as const)
      .filter((name) => of(name, side))
      .map((name) => `, ${counted(of(name, side), name.slice(0, -1))}`)
      .join("");
  return (
    <div class={css.circumstances}>
      <p>
        {bids.length === 0 && <span>You bid first</span>}
        {bidders(bids.length, rules).map((seat, place) => (
          <span key={seat}>
            {seatName(seat, rules)} <b>{labels.get(bids[place] ?? "")}</b>{" "}
          </span>
        ))}
      </p>
      <p>
        {sideNames(rules).map((who, side) => (
          <span key={who}>
            {who} <b>{figure(of("scores", side))}</b>
            {extras(side)}
            {of("running", side) > 0 && ", just set"}{" "}
          </span>
        ))}
        {Number(question.number) > 0 && <span>Hand {question.number}</span>}
      </p>
    </div>
  );
}
