import { useState } from "preact/hooks";
import { post } from "../net/api";
import type { TableCard } from "../net/messages";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { dayOf, figure, isolated } from "../ui/format";
import { Portal } from "../ui/Portal";
import "./unfinished.css";

/** Every unfinished game, as a link and a way to give it up. */
export function Unfinished({ tables }: { tables: TableCard[] }) {
  const [givenUp, setGivenUp] = useState<string[]>([]);
  const [doubted, doubt] = useState<TableCard | null>(null);
  const left = tables.filter(({ id }) => !givenUp.includes(id));

  async function giveUp({ id }: TableCard) {
    await post(`/api/tables/${id}/leave`, {});
    setGivenUp((ids) => [...ids, id]);
  }

  if (!left.length) return null;
  return (
    <section class="unfinished" aria-label="Unfinished games">
      {left.length > 2 && <h2>{left.length} unfinished games</h2>}
      <ul>
        {left.map((table) => (
          <li key={table.id}>
            <a href={`/t/${table.id}`}>
              <b>{heading(table)}</b> <small>{details(table)}</small>
            </a>
            <Button
              kind="quiet"
              icon="close"
              aria-label={`Give up: ${details(table)}`}
              onClick={() => doubt(table)}
            />
          </li>
        ))}
      </ul>
      <Portal>
        {doubted && (
          <Confirm
            title="Give up this game?"
            no="Keep it"
            yes="Give up"
            onConfirm={() => giveUp(doubted)}
            onClose={() => doubt(null)}
          >
            <b>{details(doubted)}.</b> {consequence(doubted)}
          </Confirm>
        )}
      </Portal>
    </section>
  );
}

function heading({ kind, rated, strangers }: TableCard): string {
  if (kind === "bots") return rated ? "Continue your rated game" : "Continue your game";
  return strangers ? "Back to your match" : "Back to your friends";
}

/** Enough to tell one game from another. */
function details({ status, hand_number, scores, others, rules, played_at }: TableCard): string {
  const score = scores.map(figure).join(scores.length > 2 ? ", " : " to ");
  const progress = status === "waiting" ? "Not started" : `Hand ${hand_number} · ${score}`;
  const company = others.map(isolated).join(", ") || rules.split(" · ")[0];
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
