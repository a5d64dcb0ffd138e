import { useState } from "preact/hooks";
import type { EntryInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { counted, isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { EntryDialog } from "./EntryDialog";
import { Search } from "./Fields";
import { unclaimed } from "./Joining";
import type { Opened } from "./Menu";
import css from "./tabs.module.css";
import type { Props } from "./useTournament";
import { headingOf, matches, nounOf } from "./words";

const SEARCHED_FROM = 24;

interface EntriesProps extends Props {
  entries: EntryInfo[];
  open(dialog: Opened): void;
}

/** Who has entered. An organizer can edit any of them, and a player their own. */
export function Entries({ tournament, entries, open }: EntriesProps) {
  const { plan, desk, you, may_join } = tournament.state;
  const [sought, seek] = useState("");
  const [edited, edit] = useState<number>();
  const inDialog = entries.find(({ id }) => id === edited);
  const found = entries.filter(({ name, members }) =>
    matches(sought, name, ...members.map((it) => it.name)),
  );
  const plays = desk && !you && (may_join || desk.may_enter || unclaimed(tournament).length > 0);
  return (
    <section class="panel stack" aria-label={headingOf(plan)}>
      <header class={css.heading}>
        <h2>{headingOf(plan)}</h2>
        {desk?.may_enter && (
          <Button icon="plus" aria-label={`Add more ${nounOf(plan)}s`} onClick={() => open("add")}>
            Add
          </Button>
        )}
      </header>
      {entries.length > SEARCHED_FROM && (
        <Search label="Find a name" value={sought} onChange={seek} />
      )}
      {!entries.length && <p class="muted">Nobody has entered yet.</p>}
      {found.length > 0 && (
        <ul class={css.entries}>
          {found.map((entry) => (
            <li key={entry.id} class={classes(entry.id === you?.entry.id && css.yours)}>
              <span class="people-text">
                <bdi class={classes(entry.withdrawn && "muted")}>{entry.name}</bdi>
                <small>{noteOf(entry, desk !== null && plan.venue === "online")}</small>
              </span>
              {desk && <Phones entry={entry} />}
              {(desk || entry.id === you?.entry.id) && (
                <Button
                  kind="quiet"
                  icon="edit"
                  aria-label={`Edit ${entry.name}`}
                  onClick={() => edit(entry.id)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {plays && (
        <Button icon="person" onClick={() => open(desk.may_enter ? "join" : "claim")}>
          I’m playing too
        </Button>
      )}
      {inDialog && (
        <EntryDialog tournament={tournament} entry={inDialog} onClose={() => edit(undefined)} />
      )}
    </section>
  );
}

function noteOf({ team, members, alone, withdrawn }: EntryInfo, needsPhones: boolean): string {
  const names = members.filter(({ name }) => !name.startsWith(team)).map((it) => isolated(it.name));
  return [
    team && names.join(" & "),
    withdrawn ? "Withdrawn" : alone && "Needs a partner",
    needsPhones && members.some(({ claimed }) => !claimed) && "Yet to open the link",
  ]
    .filter(Boolean)
    .join(" · ");
}

function Phones({ entry }: { entry: EntryInfo }) {
  const phones = entry.members.filter(({ claimed }) => claimed);
  if (!phones.length) return null;
  const words = `On ${counted(phones.length, "phone")}`;
  return (
    <span class={css.phones} role="img" aria-label={words} title={words}>
      {phones.map(({ person }) => (
        <Icon key={person} name="phone" />
      ))}
    </span>
  );
}
