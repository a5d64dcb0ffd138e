import { JoinByCode } from "../friends/JoinByCode";
import { useFetched } from "../net/useFetched";
import css from "../tournaments/tournament.module.css";
import { dayOf, isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Loading, Problem, Screen } from "../ui/Screen";

/** `/tournaments`: the way to a new one, and those that you run or play in. */
export function TournamentsPage() {
  const { value: cards, error } = useFetched("GET /api/tournaments", undefined, {
    on: "tournament",
  });
  if (!cards) return error ? <Problem title="Tournaments">{error}</Problem> : <Loading />;
  return (
    <Screen title="Tournaments">
      <div class={cards.length ? "columns" : "narrow-page"}>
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
          <JoinByCode />
        </div>
        {cards.length > 0 && (
          <section class="panel">
            <h2>Your tournaments</h2>
            <ul class="item-list">
              {cards.map(({ id, name, line, at }) => (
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
          </section>
        )}
      </div>
    </Screen>
  );
}
