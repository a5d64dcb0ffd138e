import { useState } from "preact/hooks";
import { addressOf, call } from "../net/api";
import type { ClubNight } from "../net/messages";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Switch } from "../ui/Switch";
import css from "./clubs.module.css";
import { Field, FormDialog } from "./FormDialog";
import { type ClubProps, Panel } from "./Panel";
import { nightLine } from "./words";

export function Nights({ club: { link, nights, you_own }, reload }: ClubProps) {
  const [adding, add] = useState(false);
  const [doubted, doubt] = useState<ClubNight>();
  if (!nights.length && !you_own) return null;
  const button = you_own && (
    <Button kind="quiet" icon="plus" aria-label="Add a club night" onClick={() => add(true)}>
      Add
    </Button>
  );
  return (
    <Panel title="Club nights" action={button}>
      <ul class="people-list">
        {nights.map((night) => (
          <li key={night.id}>
            <span class="people-text">
              <b>
                <bdi>{night.name}</bdi> {night.weekly && <span class="item-badge">Weekly</span>}
              </b>
              <small>{nightLine(night)}</small>
            </span>
            <a
              class="button"
              aria-label={`Add ${night.name} to your calendar`}
              href={addressOf("GET /api/clubs/{link}/nights/{night_id}/calendar", {
                link,
                night_id: night.id,
              })}
            >
              <Icon name="calendar" />
              Calendar
            </a>
            {you_own && (
              <Button
                kind="quiet"
                icon="close"
                class={css.atEdge}
                aria-label={`Cancel ${night.name}`}
                onClick={() => doubt(night)}
              />
            )}
          </li>
        ))}
      </ul>
      {!nights.length && (
        <p class="muted small">Set a time to play. Everyone sees it in their own time zone.</p>
      )}
      {adding && <NewNight link={link} reload={reload} onClose={() => add(false)} />}
      {doubted && (
        <Confirm
          title={`Cancel ${isolated(doubted.name)}?`}
          no="Keep it"
          yes={doubted.weekly ? "Cancel every week" : "Cancel it"}
          onConfirm={() =>
            call("DELETE /api/clubs/{link}/nights/{night_id}", { link, night_id: doubted.id }).then(
              reload,
            )
          }
          onClose={() => doubt(undefined)}
        >
          It stays in the calendars of those who have saved it, so let them know.
        </Confirm>
      )}
    </Panel>
  );
}

function NewNight(props: { link: string; reload(): unknown; onClose(): void }) {
  const [weekly, setWeekly] = useState(true);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const day = today.toISOString().slice(0, 10);
  function save(field: (name: string) => string) {
    const body = { name: field("name"), starts: `${field("day")}T${field("time")}`, zone, weekly };
    return call("POST /api/clubs/{link}/nights", { link: props.link, body }).then(props.reload);
  }
  return (
    <FormDialog title="Add a club night" done="Add night" onDone={save} onClose={props.onClose}>
      <Field label="Name" name="name" defaultValue="Club night" />
      <div class="halves">
        <Field label="Day" name="day" type="date" min={day} defaultValue={day} />
        <Field label="Time" name="time" type="time" defaultValue="19:00" />
      </div>
      <Switch label="Every week" checked={weekly} onChange={setWeekly} />
      <p class="muted small">
        By your clocks, in {zone.replaceAll("_", " ")}. Everyone sees it in their own time zone.
      </p>
    </FormDialog>
  );
}
