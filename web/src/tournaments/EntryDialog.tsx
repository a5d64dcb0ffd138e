import { useState } from "preact/hooks";
import type { EntryInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { Fold, Form, Select, TextField } from "./Fields";
import type { Change, DialogProps } from "./useTournament";
import { isPlayed, latestGames } from "./words";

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
  const inPlay = latestGames(tournament.board).find(
    (it) => isPlayed(it) && !it.result && it.sides.some((side) => side.entries.includes(entry.id)),
  );
  const forfeits =
    inPlay && tournament.state.plan.partners === "fixed"
      ? `The game at table ${inPlay.table} goes to the other side. `
      : "";
  const phones = entry.members.filter((it) => it.claimed && mayFree(it.person));
  return (
    <Dialog title={isolated(entry.name)} onClose={onClose}>
      <div class="stack">
        <Names {...props} />
        <Refusal reason={refusal} />
        <div>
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
                  ? `${forfeits}Results so far stand. An organizer can undo this.`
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

/** For someone alone, an organizer gives the partner here too. */
function Names({ tournament, entry, make }: JobProps) {
  const [team, setTeam] = useState(entry.team);
  const [names, setNames] = useState(entry.members.map(({ name }) => name));
  const [other, choose] = useState<number | null>(null);
  const [partner, setPartner] = useState("");
  const seeks = tournament.state.desk && entry.alone && !entry.withdrawn;
  const alone = tournament.board?.entries.filter((it) => it.alone && it !== entry) ?? [];
  const pairing: Change | undefined =
    other !== null
      ? { type: "team", entry: entry.id, other }
      : partner.trim()
        ? { type: "substitute", entry: entry.id, person: null, name: partner }
        : undefined;
  async function save() {
    const rename: Change = { type: "rename", entry: entry.id, to: { team, names } };
    if (pairing) await tournament.change(rename);
    await make(pairing ?? rename);
  }
  return (
    <Form done={pairing ? "Make a team" : "Save names"} onDone={save}>
      <div class="halves">
        {names.map((name, place) => (
          <TextField
            key={place}
            label={names.length > 1 ? `Player ${place + 1}` : "Name"}
            value={name}
            onChange={(text) => setNames(names.map((old, at) => (at === place ? text : old)))}
          />
        ))}
        {seeks && other === null && (
          <TextField
            label="Partner"
            placeholder="Nobody yet"
            value={partner}
            onChange={setPartner}
          />
        )}
      </div>
      {seeks && alone.length > 0 && (
        <Select
          label="Or someone else who is alone"
          value={other}
          options={[
            [null, "Nobody"],
            ...alone.map(({ id, name }) => [id, isolated(name)] as const),
          ]}
          onChange={choose}
        />
      )}
      {names.length > 1 && (
        <TextField label="Team name" placeholder="Optional" value={team} onChange={setTeam} />
      )}
    </Form>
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
