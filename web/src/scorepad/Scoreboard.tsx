import { Fragment } from "preact";
import type { PadSide, PadState } from "../net/messages";
import { classes } from "../ui/classes";
import { counted, figure } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { SIDE_COLOURS } from "../ui/seats";
import css from "./pad.module.css";

const BAGS_TO_WARN_AT = 2;

export const sideStyle = (side: number) => ({ "--side": SIDE_COLOURS[side] });

/** Large enough to read from across the table. */
export function Scoreboard({ pad }: { pad: PadState }) {
  return (
    <section class={`${css.scores} on-felt`} aria-label="Scores" aria-live="polite">
      {pad.sides.map((side, index) => (
        <div key={index} style={sideStyle(index)}>
          <h2>
            {pad.winner === index && <Icon name="crown" />}
            {side.seats.map((seat, place) => (
              <Fragment key={seat}>
                {place > 0 && <span> & </span>}
                <Name name={pad.names[seat] ?? ""} />
              </Fragment>
            ))}
          </h2>
          <b key={side.score}>{figure(side.score)}</b>
          <BagsAndSets pad={pad} side={side} />
        </div>
      ))}
    </section>
  );
}

function BagsAndSets({ pad, side }: { pad: PadState; side: PadSide }) {
  const { bags, sets, sets_running } = side;
  const [limit, out] = [pad.rules.bag_limit, pad.sets_to_lose];
  return (
    <p>
      <span class={classes(Boolean(limit && bags && limit - bags <= BAGS_TO_WARN_AT) && css.near)}>
        {limit ? `${bags}/${limit} bags` : counted(bags, "bag")}
      </span>{" "}
      {(out || sets > 0) && (
        <span class={classes(Boolean(sets_running || (out && out - sets <= 1)) && css.near)}>
          {out ? `${sets}/${out} sets` : counted(sets, "set")}
          {sets_running > 0 && ", just set"}
        </span>
      )}
    </p>
  );
}
