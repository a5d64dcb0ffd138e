import { useState } from "preact/hooks";
import type { ClubInside } from "../net/messages";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { dayOf, isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Panel } from "./Panel";

const CHECK_EVERY = 20_000;
const AT_FIRST = 4;
const BADGES = { entering: "Open", playing: "On now" };

export function ClubTournaments({ club: { link, rules } }: { club: ClubInside }) {
  const { value: cards, error } = useFetched(
    "GET /api/clubs/{link}/tournaments",
    { link },
    { every: () => CHECK_EVERY, keep: true },
  );
  const [all, showAll] = useState(false);
  const shown = cards?.filter(({ status }, place) => all || status !== "over" || place < AT_FIRST);
  const start = (
    <a
      class="button quiet"
      aria-label="New tournament"
      href={`/tournaments/new?${new URLSearchParams({ club: link, rules: rules.text })}`}
    >
      <Icon name="plus" />
      New
    </a>
  );
  return (
    <Panel title="Tournaments" action={start}>
      {shown?.length ? (
        <ul class="item-list">
          {shown.map(({ id, name, status, line, at }) => (
            <li key={id}>
              <a href={`/tournaments/${id}`}>
                <span class="item-text">
                  <b>
                    <bdi>{name}</bdi>
                  </b>{" "}
                  <small>{isolated(line)}</small>
                </span>
                <span class={status === "over" ? "item-badge" : "item-badge won"}>
                  {status === "over" ? dayOf(at) : BADGES[status]}
                </span>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted small">
          {cards ? "Any member can run one, with real cards or online." : (error ?? "Loading…")}
        </p>
      )}
      {cards && shown && shown.length < cards.length && (
        <Button onClick={() => showAll(true)}>Show all {cards.length}</Button>
      )}
    </Panel>
  );
}
