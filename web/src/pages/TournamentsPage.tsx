import { useState } from "preact/hooks";
import { StartClub } from "../clubs/Joining";
import { YourClubs } from "../clubs/YourClubs";
import { JoinByCode } from "../friends/JoinByCode";
import { lastChoice } from "../lobby/useChosenRules";
import { useFetched } from "../net/useFetched";
import css from "../tournaments/tournament.module.css";
import { Button } from "../ui/Button";
import { dayOf, isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Loading, Problem, Screen } from "../ui/Screen";

const TITLE = "Tournaments and clubs";
const AT_FIRST = 3;

/** `/tournaments` and `/clubs`: the way to a new one of either, and your own. */
export function TournamentsPage() {
  const { value: cards, error } = useFetched("GET /api/tournaments", undefined, {
    on: "tournament",
  });
  const [all, showAll] = useState(false);
  if (!cards) return error ? <Problem title={TITLE}>{error}</Problem> : <Loading />;
  return (
    <Screen title={TITLE}>
      <div class={cards.length ? "columns" : "narrow-page"}>
        {cards.length > 0 && (
          <section class="panel">
            <h2>Your tournaments</h2>
            <ul class="item-list">
              {cards.slice(0, all ? undefined : AT_FIRST).map(({ id, name, line, at }) => (
                <li key={id}>
                  <a href={`/tournaments/${id}`}>
                    <span class="item-text">
                      <b>
                        <bdi>{name}</bdi>
                      </b>{" "}
                      <small>
                        {isolated(line)} · {dayOf(at)}
                      </small>
                    </span>
                    <Icon name="forward" />
                  </a>
                </li>
              ))}
            </ul>
            {!all && cards.length > AT_FIRST && (
              <Button kind="quiet" onClick={() => showAll(true)}>
                Show all {cards.length}
              </Button>
            )}
          </section>
        )}
        <div class="stack">
          <section class={`cloth on-felt ${css.lead}`}>
            <div class={css.winner}>
              <Icon name="trophy" />
              <h2>Run the whole night</h2>
              <p class="muted">
                The draw, the clock, the standings and the bracket, for 2 to 256 teams. With real
                cards or online, and nobody needs an account.
              </p>
            </div>
            <a class="button primary loud" href="/tournaments/new">
              New tournament
            </a>
          </section>
          <StartClub rules={lastChoice.get().rules} />
          <YourClubs />
          <JoinByCode />
        </div>
      </div>
    </Screen>
  );
}
