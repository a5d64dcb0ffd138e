import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PadHand, PadState } from "../net/messages";
import { Button } from "../ui/Button";
import { counted, isolated } from "../ui/format";
import { SECOND_DIGIT, useKeys } from "../ui/keys";
import { worded } from "../ui/worded";
import {
  allBid,
  type Bid,
  bidSlots,
  type Draft,
  filledTricks,
  isCutShort,
  nextSlot,
  renegeCost,
  type Slot,
  trickSlots,
  tricksBid,
  tricksEntered,
  withBid,
  withTricks,
  written,
} from "./draft";
import css from "./entry.module.css";
import { Keypad } from "./Keypad";
import { RenegeDialog } from "./RenegeDialog";
import { Slots, slotName } from "./Slots";

const COSTS = { three_tricks: "three tricks across.", set: "set.", game: "the game is lost." };

interface Props {
  pad: PadState;
  hand: PadHand;
  draft: Draft;
  onChange(draft: Draft): void;
  heading?: ComponentChildren;
}

/** A hand's bids and then its tricks, a key for each. Any of them can be pressed to change it. */
export function HandForm({ pad, hand, draft, onChange, heading }: Props) {
  const [picked, pick] = useState<Slot>();
  const [reneging, setReneging] = useState(false);
  const counts = trickSlots(pad, draft.bids);
  const asked = hand.tricks && !picked && written(pad, hand, draft)?.tricks;
  const slot = picked ?? ((!asked && nextSlot(pad, hand, draft)) || (counts[0] as Slot));

  function enter(value: Bid, into = slot) {
    // A hand being mended lacks no count, so they are gone through in turn. The last one follows.
    const later = counts.slice(0, -1).find((_, at) => counts[at - 1]?.seat === into.seat);
    pick(hand.tricks && into.kind === "tricks" ? later : undefined);
    if (into.kind === "bid") onChange(withBid(pad, draft, into, value));
    else onChange(withTricks(draft, into, Number(value)));
  }

  const form = useRef<HTMLDivElement>(null);
  const typedOne = useRef<{ at: number; slot: Slot }>(undefined);
  useKeys((key) => {
    if (!/^\d$/.test(key)) return false;
    const [one, teen] = [typedOne.current, Number(`1${key}`)];
    const second = one && Date.now() - one.at < SECOND_DIGIT && teen <= pad.rules.tricks;
    typedOne.current = key === "1" && !second ? { at: Date.now(), slot } : undefined;
    if (second) enter(teen, one.slot);
    else enter(Number(key));
    return true;
  }, form);

  const showOther = () => pick(slot.kind === "bid" ? undefined : bidSlots(hand).at(-1));
  const row = { pad, hand, draft, active: slot, onPick: pick };
  return (
    <div ref={form} class={css.handForm}>
      {heading && (
        <header>
          {heading}
          {hand.bidders.length > 0 && allBid(hand, draft) && (
            <Button kind="quiet" onClick={showOther}>
              {slot.kind === "bid" ? "Keep bids" : "Change bids"}
            </Button>
          )}
        </header>
      )}
      {!heading && hand.bidders.length > 0 && (
        <>
          <h3>Bids</h3>
          <Slots {...row} kind="bid" />
        </>
      )}
      {!heading && <h3>{worded("Tricks")}</h3>}
      <Slots {...row} kind={heading ? slot.kind : "tricks"} />
      {draft.reneges.map((renege, index) => (
        <p key={index} class={css.renege}>
          <span>
            Renege by <bdi>{pad.sides[renege.by]?.name}</bdi>:{" "}
            {worded(COSTS[renegeCost(pad, hand)])}
          </span>
          <Button
            kind="quiet"
            icon="close"
            aria-label="Take back the renege"
            onClick={() =>
              onChange({ ...draft, reneges: draft.reneges.filter((_, at) => at !== index) })
            }
          />
        </p>
      ))}
      <Prompt pad={pad} hand={hand} draft={draft} slot={slot} />
      <Keypad pad={pad} hand={hand} slot={slot} onKey={enter} onRenege={() => setReneging(true)} />
      {reneging && (
        <RenegeDialog
          pad={pad}
          cost={renegeCost(pad, hand)}
          count={draft.reneges.length}
          onRenege={(renege) => onChange({ ...draft, reneges: [...draft.reneges, renege] })}
          onClose={() => setReneging(false)}
        />
      )}
    </div>
  );
}

function Prompt({ pad, hand, draft, slot }: Omit<Props, "onChange"> & { slot: Slot }) {
  const [name, total] = [isolated(slotName(pad, slot)), pad.rules.tricks];
  const bid = draft.bids.reduce<number>((sum, each) => sum + tricksBid(each), 0);
  const tricks = filledTricks(pad, draft);
  const taken = tricksEntered({ ...draft, tricks });
  const wrong = slot.kind === "tricks" && (tricks.includes(null) ? taken > total : taken !== total);
  const sum = hand.bidders.length ? `${bid} of ${total} bid` : "This hand bids itself";
  return (
    <p class={css.prompt} role="status">
      {slot.kind === "tricks" && isCutShort(pad, hand, draft) ? (
        <b>{worded("The renege ends the hand. No tricks are needed.")}</b>
      ) : wrong ? (
        <b class="bad">
          That makes {counted(taken, worded("trick"))}, and a hand has {total}.
        </b>
      ) : (
        <>
          <b>{slot.kind === "bid" ? `Bid for ${name}` : `${worded("Tricks")} for ${name}`}</b>{" "}
          <span>{sum}</span>
        </>
      )}
    </p>
  );
}
