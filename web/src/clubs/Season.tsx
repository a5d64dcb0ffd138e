import { useState } from "preact/hooks";
import { call } from "../net/api";
import type { SeasonRow } from "../net/messages";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Face } from "../ui/Face";
import { dayOf, isolated, signed } from "../ui/format";
import { Name } from "../ui/Name";
import css from "./clubs.module.css";
import { Field, FormDialog } from "./FormDialog";
import { type ClubProps, Panel } from "./Panel";

const CHECK_EVERY = 60_000;
const AT_FIRST = 10;

/** The season's table, and those of earlier seasons. */
export function Season({ club: { link, seasons, tables, removed, you_own }, reload }: ClubProps) {
  const [chosen, choose] = useState<number>();
  const [beginning, begin] = useState<number>();
  const number = chosen ?? seasons.length;
  const [season, next] = [number, number + 1].map((n) => seasons.find((it) => it.number === n));
  const { value: rows, error } = useFetched(
    "GET /api/clubs/{link}/seasons/{number}",
    { link, number },
    { every: () => CHECK_EVERY, cue: [...tables, ...removed].map(({ id }) => id).join() },
  );
  if (!season) return null;

  async function save(field: (name: string) => string) {
    const body = { number: beginning ?? 0, name: field("name") };
    await call("POST /api/clubs/{link}/seasons", { link, body }).then(reload);
    choose(undefined);
  }
  const button = you_own && (
    <Button kind="quiet" onClick={() => begin(seasons.length + 1)}>
      New season
    </Button>
  );
  const from = dayOf(season.began_at);
  return (
    <Panel title="Standings" action={button}>
      <div class={css.season}>
        {seasons.length > 1 ? (
          <select
            aria-label="Season"
            value={number}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            {seasons.map((each) => (
              <option key={each.number} value={each.number}>
                {each.name}
              </option>
            ))}
          </select>
        ) : (
          <bdi>{season.name}</bdi>
        )}
        <span class="muted small">
          {next ? `${from} to ${dayOf(next.began_at)}` : `Since ${from}`}
        </span>
      </div>
      {rows?.length ? (
        <Standings rows={rows} />
      ) : (
        <p class="muted small">
          {rows
            ? `No games${next ? "" : " yet"}. A game at the club’s tables counts when two or more members finish it. So does each game of its tournaments.`
            : (error ?? "Loading…")}
        </p>
      )}
      {beginning && (
        <FormDialog
          title="Begin a new season"
          done="Begin season"
          onDone={save}
          onClose={() => begin(undefined)}
        >
          <Field label="Season name" name="name" defaultValue={`Season ${beginning}`} />
          <p>
            {isolated(seasons[0]?.name ?? "")} ends now, and everyone starts again from no games.
            Its standings can still be read.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}

function Standings({ rows }: { rows: SeasonRow[] }) {
  const [all, showAll] = useState(false);
  const shown = rows.filter(({ you }, place) => all || you || place < AT_FIRST);
  return (
    <>
      <table class={css.standings}>
        <thead>
          <tr>
            <th>
              <span class="sr-only">Rank</span>
            </th>
            <th>
              <span class="sr-only">Player</span>
            </th>
            <th>Won</th>
            <th>Lost</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ rank, name, face, you, won, lost, margin }, place) => (
            <tr key={place} class={classes(you && css.you)}>
              <td>
                <span class={classes(rank === 1 && won > 0 && css.first)}>{rank}</span>
              </td>
              <th scope="row">
                <div>
                  <Face face={face} name={name} />
                  <Name name={name} />
                </div>
              </th>
              <td>
                <b>{won}</b>
              </td>
              <td>{lost}</td>
              <td>{signed(margin)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <Button onClick={() => showAll(true)}>Show all {rows.length}</Button>
      )}
      <p class="muted small">Most wins first, then fewest losses, then the difference in points.</p>
    </>
  );
}
