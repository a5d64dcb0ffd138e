import { replayAt, reviewAt } from "../net/addresses";
import type { PastGame, Saved } from "../net/messages";
import { Button } from "../ui/Button";
import { counted, dayOf, figure } from "../ui/format";
import { Icon } from "../ui/Icon";

const OUTCOMES = { won: "Won", lost: "Lost", left: "Left", playing: "Open" };

const scoreline = (scores: number[]) => scores.map(figure).join(scores.length > 2 ? ", " : " to ");

export function Game({ game }: { game: PastGame }) {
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
        <span class={`item-badge ${game.outcome}`}>{OUTCOMES[game.outcome]}</span>
        <span class="item-text">
          <span>
            <b>{scoreline(game.scores)}</b> {game.partner ? "with " : "against "}
            <bdi>{game.partner ?? game.opponents.join(", ")}</bdi>
          </span>
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

export function SavedItem({ kept, onRemove }: { kept: Saved; onRemove(): void }) {
  const shared = kept.kind === "share";
  const kind = shared ? "Shared hand" : `Import of ${counted(kept.hands, "hand")}`;
  const what = kept.scores.length ? `${kind}: ${scoreline(kept.scores)}` : kind;
  const notes = [
    kept.rules !== "Standard" && kept.rules,
    kept.bids.length > 0 && `${kept.hands > 1 ? "Last bids" : "Bids"} ${kept.bids.join(", ")}`,
  ];
  return (
    <li>
      <a href={(shared ? replayAt : reviewAt)(kept.id)}>
        <span class="item-text">
          {what}
          <small>{notes.filter(Boolean).join(" · ")}</small>
          <small>
            {dayOf(kept.at, true)} · <bdi>{kept.names.join(", ")}</bdi>
          </small>
        </span>
      </a>
      <Button kind="quiet" icon="close" aria-label={`Remove: ${what}`} onClick={onRemove} />
    </li>
  );
}
