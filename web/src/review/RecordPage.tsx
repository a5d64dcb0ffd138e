import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import type { Kept, PastGame, YourRecord } from "../net/messages";
import { counted, figure } from "../table/seating";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Loading, Problem, Screen } from "../ui/Screen";
import { replayAt, reviewAt } from "./addresses";
import { Standing, YourLuck } from "./Standing";
import { dayOf } from "./words";
import "./record.css";

const GAMES_A_PAGE = 10;
const OUTCOMES = { won: "Won", lost: "Lost", left: "Left", playing: "Open" };

interface Removal {
  title: string;
  warning: string;
  action: string;
  path: string;
}

const ERASURE: Removal = {
  title: "Erase everything?",
  warning:
    "Your name, settings, chat, reviews, imports, shared links and games against bots will be deleted, and " +
    "you will give up your seats. In games with others you become “Former player”. This cannot " +
    "be undone.",
  action: "Erase it all",
  path: "/api/record",
};

/** The browser keeps notes of its own, such as the deals that it has checked. */
async function startAfresh() {
  try {
    localStorage.clear();
  } finally {
    location.reload();
  }
}

function removalOf({ id, kind }: Kept): Removal {
  const path = `/api/studies/${id}`;
  return kind === "share"
    ? { title: "Remove this link?", warning: "It will stop working.", action: "Remove", path }
    : { title: "Remove this import?", warning: "Its reviews go too.", action: "Remove", path };
}

/** `/record`. */
export function RecordPage() {
  const [record, setRecord] = useState<YourRecord>();
  const [error, setError] = useState<string>();
  const [removal, setRemoval] = useState<Removal>();
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const load = () =>
    request<YourRecord>("/api/record").then(setRecord, (error: Error) => setError(error.message));
  useEffect(() => {
    if (!record || record.pending) load();
  }, [record]);
  if (error) return <Problem title="Your record">{error}</Problem>;
  if (!record) return <Loading />;
  const { games, kept, pending } = record;
  return (
    <Screen title="Your record">
      {pending > 0 && <p role="status">Adding up {counted(pending, "more game")}…</p>}
      <div class="study-record">
        {record.figures.hands > 0 && (
          <div class="stack">
            <Standing record={record} />
            <YourLuck record={record} />
          </div>
        )}
        <div class="stack">
          <section class="panel stack">
            <h2>Past games</h2>
            {games.length ? (
              <ol class="study-list">
                {games.slice(0, shown).map((game) => (
                  <Game key={game.id} game={game} />
                ))}
              </ol>
            ) : (
              <>
                <p class="muted">
                  Finish a hand, and it appears here with your wins, bids, nils, bags and luck.
                </p>
                <a class="button primary" href="/">
                  Play a game
                </a>
              </>
            )}
            {games.length > shown && (
              <Button onClick={() => setShown(shown * 3)}>Show older games</Button>
            )}
          </section>
          {kept.length > 0 && (
            <section class="panel stack">
              <h2>Imports and shared links</h2>
              <ul class="study-list">
                {kept.map((each) => (
                  <Keepsake
                    key={each.id}
                    kept={each}
                    onRemove={() => setRemoval(removalOf(each))}
                  />
                ))}
              </ul>
            </section>
          )}
          <section class="panel stack">
            <h2>Your data</h2>
            <p class="muted small">This record belongs to this browser: there is no account.</p>
            <div class="study-actions">
              <a class="button" href="/api/record/export" download>
                Export everything
              </a>
              <Button onClick={() => setRemoval(ERASURE)}>Erase everything</Button>
            </div>
          </section>
        </div>
      </div>
      {removal && (
        <Confirm
          removal={removal}
          onDone={removal === ERASURE ? startAfresh : load}
          onClose={() => setRemoval(undefined)}
        />
      )}
    </Screen>
  );
}

function Game({ game }: { game: PastGame }) {
  const notes = [
    dayOf(game.at),
    game.rules !== "Standard" && game.rules,
    counted(game.hands, "hand"),
    game.practice && "practice",
    game.hands_by_others > 0 && `${game.hands_by_others} not all yours`,
  ];
  return (
    <li>
      <a href={reviewAt(game.id)}>
        <span class={`study-badge ${game.outcome}`}>{OUTCOMES[game.outcome]}</span>
        <span class="study-what">
          <span>
            <b>{game.scores.map(figure).join(game.scores.length > 2 ? ", " : " to ")}</b>{" "}
            {game.partner ? "with " : "against "}
            <bdi>{game.partner ?? game.opponents.join(", ")}</bdi>
          </span>
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

function Keepsake({ kept, onRemove }: { kept: Kept; onRemove(): void }) {
  const shared = kept.kind === "share";
  const what = shared ? "Shared hand" : `Import of ${counted(kept.hands, "hand")}`;
  return (
    <li>
      <a href={(shared ? replayAt : reviewAt)(kept.id)}>
        <span class="study-what">
          {what}
          <small>
            {dayOf(kept.at, true)} · <bdi>{kept.names.join(", ")}</bdi>
          </small>
        </span>
      </a>
      <Button kind="quiet" icon="close" aria-label={`Remove: ${what}`} onClick={onRemove} />
    </li>
  );
}

interface ConfirmProps {
  removal: Removal;
  onDone(): Promise<unknown>;
  onClose(): void;
}

function Confirm({ removal: { title, warning, action, path }, onDone, onClose }: ConfirmProps) {
  const [refusal, setRefusal] = useState<string>();
  const remove = () =>
    request(path, { method: "DELETE" })
      .then(onDone)
      .then(onClose, (error: Error) => setRefusal(error.message));
  const actions = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button kind="danger" onClick={remove}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <p>{warning}</p>
      <p class="bad" role="alert">
        {refusal}
      </p>
    </Dialog>
  );
}
