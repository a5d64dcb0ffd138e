import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { OFFLINE } from "../net/place";
import { useFetched } from "../net/useFetched";
import { Habits } from "../puzzles/Habits";
import { FigureTiles, YourLuck } from "../statistics/Figures";
import { SavedItem } from "../statistics/Items";
import { PastGames } from "../statistics/PastGames";
import {
  ConfirmRemoval,
  ERASURE,
  type Removal,
  removalOf,
  startAfresh,
} from "../statistics/Removal";
import css from "../statistics/statistics.module.css";
import { Button } from "../ui/Button";
import { counted } from "../ui/format";
import { Loading, Problem, Screen } from "../ui/Screen";
import { SettingsDialog } from "../ui/SettingsDialog";
import { Tile } from "../ui/Tile";
import { YourData } from "./YourData";

const SOON_MS = 50;

/** What a server adds, since it knows who you are. */
type Parts = Partial<Record<"profile" | "rating" | "account", ComponentChildren>>;

/** "You": past games first, then figures, then where it is all kept. */
export function StatisticsPage({ profile, rating, account }: Parts) {
  const {
    value: statistics,
    error,
    reload: load,
  } = useFetched("GET /api/record", undefined, {
    every: ({ pending }) => pending && SOON_MS,
  });
  const [removal, setRemoval] = useState<Removal>();
  const [setting, setSetting] = useState(false);
  if (!statistics) return error ? <Problem title="You">{error}</Problem> : <Loading />;
  const { games, kept, pending } = statistics;
  return (
    <Screen
      title="You"
      back={null}
      actions={
        <Button icon="settings" onClick={() => setSetting(true)}>
          Settings
        </Button>
      }
    >
      {pending > 0 && <p role="status">Adding up {counted(pending, "more game")}…</p>}
      <div class={`columns ${css.statistics}`}>
        <div class="stack">
          {profile}
          <section class="panel stack">
            <h2>Past games</h2>
            {games.length ? (
              <PastGames latest={statistics} />
            ) : (
              <>
                <p class="muted">
                  Your games appear here, with your wins, bids, nils, bags and luck.
                </p>
                <a class="button primary" href="/">
                  Play a game
                </a>
              </>
            )}
          </section>
          {kept.length > 0 && (
            <section class="panel stack">
              <h2>{OFFLINE ? "Imports" : "Imports and shared links"}</h2>
              <ul class="item-list">
                {kept.map((each) => (
                  <SavedItem
                    key={each.id}
                    kept={each}
                    onRemove={() => setRemoval(removalOf(each))}
                  />
                ))}
              </ul>
            </section>
          )}
          <Tile icon="sheet" title="Import" note="Review a game from elsewhere" to="/import" />
        </div>
        {(rating || statistics.figures.hands > 0) && (
          <div class="stack">
            {statistics.figures.hands > 0 && (
              <>
                <FigureTiles statistics={statistics} />
                <Habits />
                <YourLuck statistics={statistics} />
              </>
            )}
            {rating}
          </div>
        )}
        <div class="stack">
          {account}
          <section class="panel stack">
            <h2>Your data</h2>
            <YourData onRestored={load}>
              <Button onClick={() => setRemoval(ERASURE)}>Erase everything</Button>
            </YourData>
          </section>
        </div>
      </div>
      {setting && <SettingsDialog onClose={() => setSetting(false)} />}
      {removal && (
        <ConfirmRemoval
          removal={removal}
          onDone={removal === ERASURE ? startAfresh : load}
          onClose={() => setRemoval(undefined)}
        />
      )}
    </Screen>
  );
}
