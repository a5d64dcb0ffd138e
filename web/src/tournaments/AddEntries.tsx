import { useEffect, useId, useState } from "preact/hooks";
import type { ListLine, PlanInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { counted, isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { Switch } from "../ui/Switch";
import { useAction } from "../ui/useAction";
import { Fold, TextField } from "./Fields";
import css from "./forms.module.css";
import {
  asSingle,
  entriesOf,
  firstGuesses,
  readList,
  type Settled,
  type Single,
  singleOf,
  unentered,
} from "./list";
import type { DialogProps } from "./useTournament";
import { headingOf, nounOf } from "./words";

interface FieldProps extends Pick<PlanInfo, "partners"> {
  value: string;
  note: string;
  rows: number;
  onChange(text: string): void;
}

export function ListField({ partners, value, note, rows, onChange }: FieldProps) {
  const id = useId();
  return (
    <div class={css.field}>
      <label for={id}>{headingOf({ partners })}</label>
      <textarea
        id={id}
        rows={rows}
        autocapitalize="words"
        autocomplete="off"
        spellcheck={false}
        placeholder={partners === "fixed" ? "Ann & Bo\nCy and Dee" : "Ann\nBo"}
        aria-describedby={`${id}-note`}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <small id={`${id}-note`}>{note}</small>
    </div>
  );
}

/** With `atOnce`, the list has been typed already, and is read without a press. */
export function AddEntries({ tournament, atOnce, onClose }: DialogProps & { atOnce: boolean }) {
  const { id, plan } = tournament.state;
  const [text, setText] = useState(unentered.get().tournament === id ? unentered.get().text : "");
  const [lines, setLines] = useState<ListLine[]>();
  const [settled, settle] = useState<Settled[]>([]);
  const [act, refusal] = useAction();
  const inTeams = plan.partners === "fixed";

  function type(text: string) {
    setText(text);
    unentered.set({ tournament: id, text });
  }

  async function enter(all: Settled[]) {
    await tournament.change({ type: "enter", entries: entriesOf(all, inTeams) });
    unentered.set({ text: "" });
    onClose();
  }

  async function read() {
    const found = await readList(id, text);
    if (!found.length) throw new Error("Type a name first.");
    if (!found.some(({ doubt }) => doubt)) return enter(firstGuesses(found));
    setLines(found);
    settle(firstGuesses(found, tournament.board?.entries));
  }
  useEffect(() => void (atOnce && text && act(read)), []);

  const actions = (
    <>
      <Refusal reason={refusal} />
      {lines && <Button onClick={() => setLines(undefined)}>Edit the list</Button>}
      <Button key={!lines} kind="primary" onClick={() => act(lines ? () => enter(settled) : read)}>
        Add to the tournament
      </Button>
    </>
  );
  return (
    <Dialog
      title={lines ? "Check the list" : `Add ${nounOf(plan)}s`}
      actions={actions}
      onClose={onClose}
    >
      {lines ? (
        <Doubts {...{ lines, settled, inTeams }} onChange={settle} />
      ) : (
        <ListField
          partners={plan.partners}
          rows={7}
          note={`One a line, or pasted from a message or a spreadsheet. ${plan.venue === "cards" ? "They need no phones." : "Each finds their name at the link."}`}
          value={text}
          onChange={type}
        />
      )}
    </Dialog>
  );
}

interface DoubtsProps {
  lines: ListLine[];
  settled: Settled[];
  inTeams: boolean;
  onChange(settled: Settled[]): void;
}

function Doubts({ lines, settled, inTeams, onChange }: DoubtsProps) {
  const rows = lines.map((line, place) => ({
    place,
    line,
    now: settled[place] as Settled,
    set: (to: Settled) => onChange(settled.map((old, at) => (at === place ? to : old))),
  }));
  const singles = rows.filter(({ line }) => line.about === "single");
  const clear = rows.filter(({ line }) => !line.doubt);
  const [first, ...rest] = singles.map(({ now }) => singleOf(now));
  const eachSingle = singles.map(({ place, line, now, set }) => (
    <Choice<Single>
      key={place}
      label={isolated(line.names[0] ?? "")}
      value={singleOf(now)}
      options={[
        ["team", "A team’s name"],
        ["alone", "Needs a partner"],
        ["skip", "Leave out"],
      ]}
      onChange={(as) => set(asSingle(line, as))}
    />
  ));
  return (
    <div class="stack">
      {singles.length > 1 && (
        <div class={`stack ${css.doubt}`}>
          <Choice<Single | undefined>
            label={`${singles.length} lines have just one name. What are they?`}
            value={rest.every((as) => as === first) ? first : undefined}
            options={[
              ["team", "Team names"],
              ["alone", "Players to pair up"],
            ]}
            onChange={(as) =>
              onChange(
                rows.map(({ line, now }) =>
                  line.about === "single" && as ? asSingle(line, as) : now,
                ),
              )
            }
          />
          <Fold title={singles.map(({ line }) => isolated(line.names[0] ?? "")).join(", ")}>
            {eachSingle}
          </Fold>
        </div>
      )}
      {singles.length === 1 && <div class={css.doubt}>{eachSingle}</div>}
      {rows
        .filter(({ line }) => line.doubt && line.about !== "single")
        .map(({ place, ...row }) => (
          <Doubt key={place} {...row} inTeams={inTeams} />
        ))}
      {clear.length > 0 && (
        <Fold title={`And ${counted(clear.length, inTeams ? "more team" : "more player")}`}>
          <ul>
            {clear.map(({ place, line: { team, names } }) => (
              <li key={place}>
                {team && `${isolated(team)}${names.length ? ": " : ""}`}
                {names.map(isolated).join(" & ")}
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}

interface DoubtProps {
  line: ListLine;
  now: Settled;
  inTeams: boolean;
  set(to: Settled): void;
}

function Doubt({ line, now, inTeams, set }: DoubtProps) {
  const [first = "", second = ""] = now.names;
  return (
    <fieldset class={`stack ${css.doubt}`} aria-label={line.text}>
      <Switch
        label={`“${isolated(line.text)}”`}
        note={`${line.doubt}${now.skip ? " It is left out." : ""}`}
        checked={!now.skip}
        onChange={(on) => set({ ...now, skip: !on })}
      />
      {!now.skip && (
        <div class="halves">
          <TextField
            label="Player 1"
            value={first}
            onChange={(name) => set({ ...now, names: [name, second] })}
          />
          <TextField
            label="Player 2"
            value={second}
            onChange={(name) => set({ ...now, names: [first, name] })}
          />
        </div>
      )}
      {!now.skip && inTeams && (
        <TextField
          label="Team name"
          placeholder="Optional"
          value={now.team}
          onChange={(team) => set({ ...now, team })}
        />
      )}
    </fieldset>
  );
}
