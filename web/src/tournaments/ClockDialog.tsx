import { useState } from "preact/hooks";
import type { RoundInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { useSecondsUntil } from "./Clock";
import { Form } from "./Fields";
import css from "./forms.module.css";
import type { Change, DialogProps } from "./useTournament";

export function ClockDialog({ tournament, round, onClose }: DialogProps & { round: RoundInfo }) {
  const left = useSecondsUntil(round.ends_at, tournament.ahead);
  const [minutes, setMinutes] = useState(String(round.minutes ?? 10));
  const [act, refusal] = useAction();
  const make = (change: Change) => tournament.change(change).then(onClose);
  const set = (seconds: number) => make({ type: "clock", round: round.id, seconds });
  return (
    <Dialog title="The clock" onClose={onClose}>
      <div class="stack">
        <div class="menu-grid">
          {left !== null && (
            <Button icon="plus" onClick={() => act(() => set(left + 5 * 60))}>
              Add 5 minutes
            </Button>
          )}
          {left !== 0 && (
            <Button
              icon="clock"
              onClick={() => act(() => make({ type: "call_time", round: round.id }))}
            >
              Call time now
            </Button>
          )}
          {left !== null && (
            <Button
              icon="close"
              onClick={() => act(() => make({ type: "stop_clock", round: round.id }))}
            >
              Turn it off
            </Button>
          )}
        </div>
        <Refusal reason={refusal} />
        <Form kind="plain" done="Set the clock" onDone={() => set(Number(minutes) * 60)}>
          <label class={css.field}>
            Minutes left
            <input
              type="number"
              inputMode="numeric"
              min={1}
              max={240}
              required
              value={minutes}
              onInput={(event) => setMinutes(event.currentTarget.value)}
            />
          </label>
        </Form>
      </div>
    </Dialog>
  );
}
