import { useLocation } from "preact-iso";
import { call } from "../net/api";
import type { PadState, Place } from "../net/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { figure } from "../ui/format";
import { LineChart } from "../ui/LineChart";
import { Refusal } from "../ui/Refusal";
import { SIDE_COLOURS } from "../ui/seats";
import { useAction } from "../ui/useAction";
import css from "./entry.module.css";
import padCss from "./pad.module.css";

/** Who won, how the game went, and the way to the next. */
export function Result({ pad, winner }: { pad: PadState; winner: number }) {
  const { route } = useLocation();
  const [act, refusal] = useAction();
  const again = async () =>
    route(`/scorepad/${(await call("POST /api/scorepads/{pad_id}/again", { pad_id: pad.id })).id}`);

  const counted = pad.hands.filter(({ sides }) => sides.length);
  const lines = pad.sides.map(({ name, score }, side) => ({
    name,
    colour: SIDE_COLOURS[side] ?? "",
    values: [0, ...counted.slice(0, -1).map(({ sides }) => sides[side]?.score ?? 0), score],
  }));
  return (
    <section class={classes("panel", css.dock, padCss.result)}>
      <div class="cloth on-felt" role="status">
        <h2>
          <bdi>{pad.sides[winner]?.name}</bdi> won
        </h2>
        <p class="muted">{pad.ending}</p>
      </div>
      <LineChart
        label={`Scores after each hand. ${lines.map(({ name, values }) => `${name}: ${values.join(", ")}`).join(". ")}`}
        lines={lines}
        format={figure}
      />
      <Refusal reason={refusal} />
      {pad.arranged ? (
        <>
          {pad.yours && <p class="muted small">It counts once both sides have agreed to it.</p>}
          <a class="button primary" href={pad.arranged.place.path}>
            Back to the tournament
          </a>
        </>
      ) : pad.next_game ? (
        <a class="button primary" href={`/scorepad/${pad.next_game}`}>
          Next game
        </a>
      ) : (
        pad.yours && (
          <Button kind="primary" onClick={() => act(again)}>
            Play again
          </Button>
        )
      )}
    </section>
  );
}

/** In place of the hand in play, once a tournament has the game's result some other way. */
export function Settled({ place }: { place: Place }) {
  return (
    <section class={classes("panel", css.dock)}>
      <p role="status">The tournament has this game’s result, so this scorepad is closed.</p>
      <a class="button primary" href={place.path}>
        Back to the tournament
      </a>
    </section>
  );
}
