import { useState } from "preact/hooks";
import type { EntryInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { Fold, Form, Select, TextField } from "./Fields";
import type { Change, DialogProps } from "./useTournament";

interface Props extends DialogProps {
  entry: EntryInfo;
}

interface JobProps extends Props {
  make(change: Change): Promise<void>;
}

/** Everything that can be put right about one team or player. */
export function EntryDialog(given: Props) {
  const { tournament, entry, onClose } = given;
  const { desk, you, status } = tournament.state;
  const [act, refusal] = useAction();
  const make = (change: Change) => tournament.change(change).then(onClose);
  const press = (change: Change) => () => act(() => make(change));
  const props = { ...given, make };
  const begun = status !== "entering";
  const mayFree = (person: number) => desk || (!begun && person === you?.person);
  const phones = entry.members.filter((it) => it.claimed && mayFree(it.person));
  return (
    <Dialog title={isolated(entry.name)} onClose={onClose}>
      <div class="stack">
        <Names {...props} />
        <Refusal reason={refusal} />
        <div>
          {desk && entry.alone && <Partner {...props} />}
          {desk && <Substitute {...props} />}
          {desk && begun && <Grant {...props} />}
          {phones.length > 0 && (
            <Fold title={desk ? "Wrong phone" : "This isn’t me"}>
              <p class="muted small">The name stays on the list, for another phone to claim.</p>
              {phones.map(({ person, name }) => (
                <Button key={person} onClick={press({ type: "release", person })}>
                  Free {isolated(name)}
                </Button>
              ))}
            </Fold>
          )}
          {!entry.withdrawn && (desk || !you?.typed) && (
            <Fold title={begun ? "Withdraw" : "Remove"}>
              <p class="muted small">
                {begun
                  ? "Results so far stand. An organizer can undo this."
                  : `${isolated(entry.name)} will be taken off the list.`}
              </p>
              <Button kind="danger" onClick={press({ type: "withdraw", entry: entry.id })}>
                {begun ? "Withdraw from the tournament" : "Remove from the list"}
              </Button>
            </Fold>
          )}
        </div>
        {desk && entry.withdrawn && (
          <Button onClick={press({ type: "reinstate", entry: entry.id })}>Put back in</Button>
        )}
      </div>
    </Dialog>
  );
}

function Names({ entry, make }: JobProps) {
  const [team, setTeam] = useState(entry.team);
  const [names, setNames] = useState(entry.members.map(({ name }) => name));
  const save = () => make({ type: "rename", entry: entry.id, to: { team, names } });
  return (
    <Form done="Save names" onDone={save}>
      <div class="halves">
        {names.map((name, place) => (
          <TextField
            key={place}
            label={names.length > 1 ? `Player ${place + 1}` : "Name"}
            value={name}
            onChange={(text) => setNames(names.map((old, at) => (at === place ? text : old)))}
          />
        ))}
      </div>
      {names.length > 1 && (
        <TextField label="Team name" placeholder="Optional" value={team} onChange={setTeam} />
      )}
    </Form>
  );
}

function Partner({ tournament, entry, make }: JobProps) {
  const [other, choose] = useState<number | null>(null);
  const [name, setName] = useState("");
  const alone = tournament.board?.entries.filter((it) => it.alone && it !== entry) ?? [];
  const pair = () =>
    make(
      other === null
        ? { type: "substitute", entry: entry.id, person: null, name }
        : { type: "team", entry: entry.id, other },
    );
  return (
    <Fold title="Find a partner">
      <Form kind="plain" done="Make a team" onDone={pair}>
        {alone.length > 0 && (
          <Select
            label="Partner"
            value={other}
            options={[
              [null, "Someone new"],
              ...alone.map(({ id, name }) => [id, isolated(name)] as const),
            ]}
            onChange={choose}
          />
        )}
        {other === null && (
          <TextField label="Partner’s name" required value={name} onChange={setName} />
        )}
      </Form>
    </Fold>
  );
}

function Substitute({ entry, make }: JobProps) {
  const [person, choose] = useState(entry.members[0]?.person ?? 0);
  const [name, setName] = useState("");
  const options = entry.members.map(({ person, name }) => [person, isolated(name)] as const);
  return (
    <Fold title="Bring in a substitute">
      <Form
        kind="plain"
        done="Substitute"
        onDone={() => make({ type: "substitute", entry: entry.id, person, name })}
      >
        {options.length > 1 && (
          <Select label="Who leaves" value={person} options={options} onChange={choose} />
        )}
        <TextField label="Who comes in" required value={name} onChange={setName} />
      </Form>
    </Fold>
  );
}

function Grant({ tournament, entry, make }: JobProps) {
  const granted = tournament.board?.standings.find((it) => it.entry === entry.id)?.granted ?? 0;
  const [wins, setWins] = useState(granted);
  const options = Array.from({ length: 21 }, (_, count) => [count, String(count)] as const);
  return (
    <Fold title="Grant wins">
      <Form
        kind="plain"
        done="Save wins"
        onDone={() => make({ type: "grant", entry: entry.id, wins })}
      >
        <Select
          label="Wins beside those earned"
          value={wins}
          options={options}
          onChange={setWins}
        />
      </Form>
    </Fold>
  );
}
