import { useState } from "preact/hooks";
import type { PadRenege, PadState } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { worded } from "../ui/worded";
import css from "./entry.module.css";

const MOST = 4;
const COSTS = {
  three_tricks: "costs three tricks. Enter them as they were taken, and the pad moves them across.",
  set: "ends the hand. Whoever did it is set, and the others make what they bid.",
  game: "loses the game.",
};

interface Props {
  pad: PadState;
  cost: keyof typeof COSTS;
  /** Of the hand's reneges so far. */
  count: number;
  onRenege(renege: PadRenege): void;
  onClose(): void;
}

export function RenegeDialog({ pad, cost, count, onRenege, onClose }: Props) {
  const [by, setBy] = useState<number>();

  function choose(side: number) {
    if (by === undefined && pad.sides.length > 2 && cost === "three_tricks") return setBy(side);
    onRenege(by === undefined ? { by: side, to: side ? 0 : 1 } : { by, to: side });
    onClose();
  }

  if (count >= MOST) {
    return (
      <Dialog title="No more reneges" onClose={onClose}>
        A hand can have {MOST} reneges at most. For a further penalty, use “Correct the score” in
        the menu.
      </Dialog>
    );
  }
  return (
    <Dialog
      title={by === undefined ? "Who reneged?" : worded("Who gets the tricks?")}
      onClose={onClose}
    >
      <div class="stack">
        <p class="muted">Failing to follow suit {worded(COSTS[cost])}</p>
        {pad.sides.map(({ name }, side) => (
          <Button
            key={side}
            class={css.sideChoice}
            disabled={side === by}
            onClick={() => choose(side)}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
