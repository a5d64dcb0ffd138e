import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Correction, PadHand, PadState } from "../net/messages";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { classes } from "../ui/classes";
import { figure, isolated, signed } from "../ui/format";
import { worded } from "../ui/worded";
import { EditDialog } from "./EditDialog";
import css from "./pad.module.css";
import { sideStyle } from "./Scoreboard";
import type { Editor } from "./usePad";

/** Every hand and correction, latest first. The last hand lies open, line by line. */
export function Sheet({ pad, editor }: { pad: PadState; editor: Editor }) {
  // Each as it was when it was picked: another may have its place by the time an answer comes.
  const [edited, edit] = useState<PadHand>();
  const [doubted, doubt] = useState<{ text: string; takeBack(): Promise<void> }>();
  const list = useRef<HTMLElement>(null);
  const entries = pad.hands.length + pad.corrections.length;
  useEffect(() => list.current?.scrollTo(0, 0), [entries]);

  function question(index: number, text: string) {
    const change = editor();
    doubt({ text, takeBack: () => change({ type: "remove_correction", index }) });
  }

  const correctionsAfter = (number: number) =>
    [...pad.corrections.entries()]
      .filter(([, each]) => each.after_hand === number)
      .reverse()
      .map(([index, each]) => (
        <p key={index} class={css.correction} style={sideStyle(each.side)}>
          <span>{correctionText(pad, each)}</span>
          {pad.yours && (
            <Button
              kind="quiet"
              icon="close"
              aria-label="Take back this correction"
              onClick={() => question(index, correctionText(pad, each))}
            />
          )}
        </p>
      ));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={list} class={css.sheet} aria-label="Scoresheet" tabIndex={0}>
      {!entries && (
        <p class={`${css.blank} muted`}>
          {pad.arranged && !pad.arranged.settled
            ? `Sit in this order, to the left: ${pad.names.map(isolated).join(", ")}.`
            : "Each hand will be scored here, line by line."}
        </p>
      )}
      {[...pad.hands].reverse().map((hand, age) => (
        <Fragment key={`${hand.number} ${age === 0}`}>
          {correctionsAfter(hand.number)}
          <details class="fold" open={age === 0}>
            <Summary pad={pad} hand={hand} />
            <Lines pad={pad} hand={hand} />
            {pad.yours && (
              <Button kind="quiet" icon="edit" onClick={() => edit(hand)}>
                Edit hand {hand.number}
              </Button>
            )}
          </details>
        </Fragment>
      ))}
      {correctionsAfter(0)}
      {edited && (
        <EditDialog pad={pad} hand={edited} editor={editor} onClose={() => edit(undefined)} />
      )}
      {doubted && (
        <Confirm
          title="Take back this correction?"
          yes="Take back"
          onConfirm={doubted.takeBack}
          onClose={() => doubt(undefined)}
        >
          {doubted.text}
        </Confirm>
      )}
    </section>
  );
}

function correctionText(pad: PadState, { side, points, bags, note }: Correction): string {
  const part = (by: number, noun: string) =>
    by && `${signed(by)} ${noun}${Math.abs(by) === 1 ? "" : "s"}`;
  const parts = [part(points, "point"), part(bags, "bag")].filter(Boolean).join(", ");
  return `${isolated(pad.sides[side]?.name ?? "")}: ${parts}${note && ` · ${isolated(note)}`}`;
}

function Summary({ pad, hand }: { pad: PadState; hand: PadHand }) {
  return (
    <summary>
      <span class={css.number}>
        <span class="sr-only">Hand </span>
        {hand.number}
      </span>
      {!hand.sides.length && <span class="muted">Not counted: the game was over</span>}
      {hand.sides.map(({ points, score }, side) => (
        <span key={side} class={css.total} style={sideStyle(side)}>
          <span class="sr-only"> {pad.sides[side]?.name} </span>
          <small class={classes(points < 0 && "bad")}>{signed(points)}</small>{" "}
          <b>{figure(score)}</b>
        </span>
      ))}
    </summary>
  );
}

function Lines({ pad, hand }: { pad: PadState; hand: PadHand }) {
  return (
    <div class={css.lines}>
      {hand.sides.map(({ lines }, side) => (
        <div key={side} style={sideStyle(side)}>
          <h3 class={classes(hand.sides.length === 2 && "sr-only")}>
            <bdi>{pad.sides[side]?.name}</bdi>
          </h3>
          {lines.map(({ text, points }, index) => (
            <p key={index}>
              <span>{worded(text)}</span>{" "}
              {points !== null && <b class={classes(points < 0 && "bad")}>{signed(points)}</b>}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}
