import { useState } from "preact/hooks";
import { call } from "../net/api";
import type { Home, PadCard, TableCard, TournamentCard } from "../net/messages";
import { OFFLINE } from "../net/place";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { dayOf, figure, isolated } from "../ui/format";
import { worded } from "../ui/worded";
import css from "./unfinished.module.css";

interface Game {
  address: string;
  at: number;
  heading: string;
  details: string;
  /** A tournament is left from its own page. */
  consequence?: string;
  giveUp?(): Promise<unknown>;
}

/** A tournament where nothing has happened for so long is listed only with the others. */
const QUIET_MS = 3 * 86_400_000;

/** Every unfinished game, as a link and a way to give it up. */
export function Unfinished({ home }: { home?: Home }) {
  const [givenUp, setGivenUp] = useState<string[]>([]);
  const [doubted, doubt] = useState<Game | null>(null);
  const pads = useFetched("GET /api/scorepads").value?.filter((pad) => pad.winner === null);
  const tournaments = useFetched("GET /api/tournaments", OFFLINE ? null : undefined, {
    on: "tournament",
  }).value?.filter(({ status, at }) => status !== "over" && at > Date.now() - QUIET_MS);
  const others = [...(pads ?? []).map(onPad), ...(tournaments ?? []).map(inTournament)];
  const left = (home ? [...home.unfinished.map(atTable), ...others] : [])
    .filter(({ address }) => !givenUp.includes(address))
    .sort((a, b) => b.at - a.at);

  async function giveUp(game: Game) {
    await game.giveUp?.();
    setGivenUp((addresses) => [...addresses, game.address]);
  }

  if (!left.length) return null;
  return (
    <section class={css.unfinished} aria-label="Unfinished games">
      {left.length > 2 && <h2>{left.length} unfinished games</h2>}
      <ul>
        {left.map((game) => (
          <li key={game.address}>
            <a href={game.address}>
              <b>{game.heading}</b> <small>{game.details}</small>
            </a>
            {game.giveUp && (
              <Button
                kind="quiet"
                icon="close"
                aria-label={`Give up: ${game.details}`}
                onClick={() => doubt(game)}
              />
            )}
          </li>
        ))}
      </ul>
      {doubted && (
        <Confirm
          title="Give up this game?"
          no="Keep it"
          yes="Give up"
          onConfirm={() => giveUp(doubted)}
          onClose={() => doubt(null)}
        >
          <b>{doubted.details}.</b> {doubted.consequence}
        </Confirm>
      )}
    </section>
  );
}

function atTable(table: TableCard): Game {
  return {
    address: `/t/${table.id}`,
    at: table.played_at,
    heading: heading(table),
    details: details(table),
    consequence: consequence(table),
    giveUp: () => call("POST /api/tables/{table_id}/leave", { table_id: table.id }),
  };
}

function onPad({ id, played_at, hand_number, scores, names }: PadCard): Game {
  return {
    address: `/scorepad/${id}`,
    at: played_at,
    heading: "Back to your scorepad",
    details: `${standing(hand_number, scores)} · ${names.map(isolated).join(", ")} · ${timeOrDay(played_at)}`,
    consequence: "Its scorepad is deleted.",
    giveUp: () => call("DELETE /api/scorepads/{pad_id}", { pad_id: id }),
  };
}

function inTournament({ id, name, line, at }: TournamentCard): Game {
  const details = `${line} · ${isolated(name)}`;
  return { address: `/tournaments/${id}`, at, heading: "Back to your tournament", details };
}

function standing(hand: number, scores: number[]): string {
  return `Hand ${hand} · ${scores.map(figure).join(scores.length > 2 ? ", " : " to ")}`;
}

function heading({ kind, rated, strangers }: TableCard): string {
  if (kind === "bots") return rated ? "Continue your rated game" : "Continue your game";
  return strangers ? "Back to your match" : "Back to your friends";
}

/** Enough to tell one game from another. */
function details({ status, hand_number, scores, others, rules, played_at }: TableCard): string {
  const progress = status === "waiting" ? "Not started" : standing(hand_number, scores);
  const company = others.map(isolated).join(", ") || worded(rules);
  return `${progress} · ${company} · ${timeOrDay(played_at)}`;
}

function timeOrDay(at: number): string {
  if (dayOf(at) !== dayOf(Date.now())) return dayOf(at);
  return new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });
}

function consequence({ kind, status, others, rated }: TableCard): string {
  if (rated) return "It is rated, so this counts as a loss.";
  if (kind === "bots" || !others.length) return "It ends here, unfinished.";
  return status === "waiting" ? "Your seat is freed." : "A bot takes your seat, and play goes on.";
}
