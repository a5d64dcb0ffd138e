import { useState } from "preact/hooks";
import { oneAtATime } from "../net/api";
import type { Length, Stage } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { counted } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { type Option, Select } from "./Fields";
import css from "./forms.module.css";
import type { DialogProps } from "./useTournament";
import { duration, nounOf } from "./words";

type Format = Stage["format"];

const KNOCKOUTS: Option<Format>[] = [
  ["knockout", "Knockout"],
  ["double_knockout", "Double knockout"],
];
const FORMATS: Option<Format>[] = [
  ["swiss", "Swiss rounds"],
  ["round_robin", "Everyone plays everyone"],
  ...KNOCKOUTS,
];
const NOTES: Record<Format, string> = {
  swiss: "Everyone plays each round, against others with the same record.",
  round_robin: "Each team meets each other team once.",
  knockout: "One loss and you’re out.",
  double_knockout: "Two losses and you’re out.",
};
const HANDS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];
const TARGETS = [100, 150, 200, 250, 300, 350, 400, 450, 500];
const MINUTES = [10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120];

const knocksOut = ({ format }: Stage) => format.endsWith("knockout");
const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);
/** With the present value, however unusual. */
const including = (usual: number[], now: number | null) =>
  [...new Set([...usual, ...(now ? [now] : [])])].sort((a, b) => a - b);

/** Each choice takes effect at once, so that the guess at the time follows it. */
export function FormatDialog({ tournament, onClose }: DialogProps) {
  const { plan, entries, status } = tournament.state;
  const [sent, setSent] = useState<Stage[]>();
  const [refusal, setRefusal] = useState<string>();
  const [inTurn] = useState(oneAtATime);
  const [first, second] = sent?.length ? sent : plan.stages;
  if (!first) return null;

  async function choose(...stages: Stage[]) {
    setSent(stages);
    setRefusal(undefined);
    await inTurn(() => tournament.change({ type: "plan", stages })).catch((problem: Error) =>
      setRefusal(problem.message),
    );
    setSent((latest) => (latest === stages ? undefined : latest));
  }
  const setFirst = (stage: Stage) =>
    choose(stage, ...(second && !knocksOut(stage) ? [second] : []));
  const setSecond = (format: Format | null) =>
    format
      ? choose(first, {
          ...(second ?? { ...first, rounds: null, top: entries < 5 ? 2 : 4 }),
          format,
        })
      : choose(first);

  const inTeams = plan.partners === "fixed";
  const actions = (
    <>
      <Refusal reason={refusal} />
      <p class={css.estimate} role="status">
        <b>About {duration(plan.minutes)}</b> <small>for {counted(entries, nounOf(plan))}</small>
      </p>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Format" actions={actions} onClose={onClose}>
      <div class="stack">
        {inTeams && (
          <Select
            label={knocksOut(first) || !second ? "Format" : "First"}
            value={first.format}
            options={FORMATS}
            onChange={(format) =>
              setFirst({ ...first, format, rounds: format === "swiss" ? 3 : null, final: null })
            }
          />
        )}
        <p class="muted small">{inTeams ? NOTES[first.format] : "A new partner each round."}</p>
        <StageFields stage={first} entries={entries} onChange={setFirst} />
        {inTeams && !knocksOut(first) && (
          <div class={`stack ${css.then}`}>
            <Select
              label="Then"
              value={second?.format ?? null}
              options={[[null, "Nothing: the standings decide"], ...KNOCKOUTS]}
              onChange={setSecond}
            />
            {second && (
              <StageFields stage={second} entries={entries} onChange={(to) => choose(first, to)} />
            )}
          </div>
        )}
        {!plan.proposed && status === "entering" && (
          <Button icon="undo" onClick={() => choose()}>
            Back to the suggested format
          </Button>
        )}
      </div>
    </Dialog>
  );
}

interface StageProps {
  stage: Stage;
  entries: number;
  onChange(stage: Stage): void;
}

function StageFields({ stage, entries, onChange }: StageProps) {
  const tops = [2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128].filter(
    (top) => top <= Math.max(entries, 16),
  );
  return (
    <div class="halves">
      {stage.format === "swiss" && (
        <Select
          label="Rounds"
          value={stage.rounds}
          options={including(range(1, 20), stage.rounds).map((count) => [count, `${count}`])}
          onChange={(rounds) => onChange({ ...stage, rounds })}
        />
      )}
      {stage.top !== null && (
        <Select
          label="Who goes on"
          value={stage.top}
          options={including(tops, stage.top).map((top) => [top, `The top ${top}`])}
          onChange={(top) => onChange({ ...stage, top })}
        />
      )}
      <LengthFields
        labels={["Each game", "Time limit"]}
        length={stage.length}
        onChange={(length) => onChange({ ...stage, length })}
      />
      {knocksOut(stage) && (
        <Select
          label="The final"
          value={stage.final ? "own" : "same"}
          options={[
            ["same", "Like the rest"],
            ["own", "Its own length"],
          ]}
          onChange={(how) =>
            onChange({
              ...stage,
              final: how === "own" ? { target: 500, hands: null, minutes: null } : null,
            })
          }
        />
      )}
      {stage.final && (
        <LengthFields
          labels={["The final’s game", "Its time limit"]}
          length={stage.final}
          onChange={(final) => onChange({ ...stage, final })}
        />
      )}
    </div>
  );
}

interface LengthProps {
  labels: [string, string];
  length: Length;
  onChange(length: Length): void;
}

function LengthFields({ labels, length, onChange }: LengthProps) {
  const ends = (target: number | null, hands: number | null) => ({ target, hands });
  return (
    <>
      <Select
        label={labels[0]}
        value={ends(length.target, length.target ? null : length.hands)}
        options={[
          [ends(null, null), "As the rules say"],
          ...including(HANDS, length.hands).map(
            (n) => [ends(null, n), counted(n, "hand")] as const,
          ),
          ...including(TARGETS, length.target).map((n) => [ends(n, null), `To ${n}`] as const),
        ]}
        onChange={(end) => onChange({ ...length, ...end })}
      />
      <Select
        label={labels[1]}
        value={length.minutes}
        options={[
          [null, "None"],
          ...including(MINUTES, length.minutes).map((n) => [n, counted(n, "minute")] as const),
        ]}
        onChange={(minutes) => onChange({ ...length, minutes })}
      />
    </>
  );
}
