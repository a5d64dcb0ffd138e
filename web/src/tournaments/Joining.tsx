import { useState } from "preact/hooks";
import type { EntryInfo, MemberInfo } from "../net/messages";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { Form, Search, Select, TextField } from "./Fields";
import type { DialogProps, Tournament } from "./useTournament";
import { matches, sameFirstName, sameName } from "./words";

type Listed = readonly [entry: EntryInfo, member: MemberInfo];

/** Names that were typed in, and that no phone has claimed. */
export function unclaimed({ board }: Tournament): Listed[] {
  return (board?.entries ?? [])
    .filter(({ withdrawn }) => !withdrawn)
    .flatMap((entry) => entry.members.map((member) => [entry, member] as const))
    .filter(([, { claimed }]) => !claimed);
}

export function JoinDialog({ tournament, onClose }: DialogProps) {
  const known = useFetched("GET /api/home").value?.name.replace(/^Guest \d+$/, "");
  const [typed, setName] = useState<string>();
  const name = typed ?? known ?? "";
  const [partner, setPartner] = useState("");
  const [team, setTeam] = useState("");
  const [partner_of, pick] = useState<number | null>(null);
  const inTeams = tournament.state.plan.partners === "fixed";
  const alone = tournament.board?.entries.filter((it) => it.alone && !it.withdrawn) ?? [];
  const namesakes = unclaimed(tournament).filter(([, it]) => sameFirstName(name, it.name));
  const names = partner_of === null && partner.trim() ? [name, partner] : [name];
  // A pair that the organizer has typed in must not be entered twice.
  const [, listed] =
    namesakes.find(
      ([{ members }, you]) =>
        sameName(you.name, name) &&
        members.some((it) => it !== you && sameName(it.name, names[1] ?? "")),
    ) ?? [];
  const join = () =>
    tournament
      .change(
        listed
          ? { type: "claim", person: listed.person }
          : { type: "join", entry: { team, names }, partner_of },
      )
      .then(onClose);
  return (
    <Dialog title="Join the tournament" onClose={onClose}>
      <Form done="Join" onDone={join}>
        <TextField label="Your name" required autofocus value={name} onChange={setName} />
        {namesakes.length > 0 && (
          <div class="caution">
            <b>Already on the list?</b>
            <Claims listed={namesakes.slice(0, 4)} tournament={tournament} onClose={onClose} />
          </div>
        )}
        {inTeams && alone.length > 0 && (
          <Select
            label="Your partner"
            value={partner_of}
            options={[
              [null, "Someone new, or nobody yet"],
              ...alone.map(({ id, name }) => [id, isolated(name)] as const),
            ]}
            onChange={pick}
          />
        )}
        {inTeams && partner_of === null && (
          <TextField
            label="Your partner’s name"
            placeholder="Leave empty to be given one"
            value={partner}
            onChange={setPartner}
          />
        )}
        {names.length > 1 && (
          <TextField label="Team name" placeholder="Optional" value={team} onChange={setTeam} />
        )}
      </Form>
    </Dialog>
  );
}

export function ClaimDialog({ tournament, onClose }: DialogProps) {
  const [sought, seek] = useState("");
  const all = unclaimed(tournament);
  const listed = all
    .filter(([entry, { name }]) => matches(sought, name, entry.team))
    .sort(([, one], [, other]) => one.name.localeCompare(other.name));
  return (
    <Dialog title="Find your name" onClose={onClose}>
      <div class="stack">
        {all.length > 8 && <Search label="Search the names" value={sought} onChange={seek} />}
        <Claims listed={listed} tournament={tournament} onClose={onClose} />
        <p class="muted small">
          Not here? If another phone has your name, the organizer can free it.
        </p>
      </div>
    </Dialog>
  );
}

function Claims({ listed, tournament, onClose }: DialogProps & { listed: Listed[] }) {
  const [act, refusal] = useAction();
  return (
    <div>
      <Refusal reason={refusal} />
      <ul class="people-list">
        {listed.map(([entry, { person, name }]) => (
          <li key={person}>
            <span class="people-text">
              <b>
                <bdi>{name}</bdi>
              </b>
              {name !== entry.name && (
                <small>
                  <bdi>{entry.name}</bdi>
                </small>
              )}
            </span>
            <Button
              aria-label={`That’s me: ${name}`}
              onClick={() => act(() => tournament.change({ type: "claim", person }).then(onClose))}
            >
              That’s me
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
