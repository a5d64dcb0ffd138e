import { Button } from "../ui/Button";
import { counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";
import { Desk } from "./Desk";
import { unclaimed } from "./Joining";
import type { Opened } from "./Menu";
import css from "./tournament.module.css";
import type { Props } from "./useTournament";
import { duration, fieldInWords, isPlayed, ordinal } from "./words";
import { YourPart } from "./YourPart";

interface LeadProps extends Props {
  open(dialog: Opened): void;
  onFind(table: number): void;
}

/** The green card at the top of a tournament's page, for whoever is looking. */
export function Lead(props: LeadProps) {
  const { tournament } = props;
  const { status, desk, you, may_join } = tournament.state;
  if (desk && status !== "over") {
    return (
      <>
        <Desk {...props} desk={desk} />
        {you?.game && isPlayed(you.game) && !you.game.result && (
          <section class={`panel ${css.lead}`} aria-label="Your game">
            <YourPart tournament={tournament} you={you} />
          </section>
        )}
      </>
    );
  }
  return (
    <section class={`cloth on-felt ${css.lead}`} aria-label={you ? "Your game" : "Now"}>
      {status === "over" ? (
        <Winner {...props} />
      ) : you ? (
        <>
          <YourPart tournament={tournament} you={you} />
          {you.out && may_join && <Button onClick={() => props.open("join")}>Enter again</Button>}
        </>
      ) : (
        <Welcome {...props} />
      )}
    </section>
  );
}

function Winner({ tournament: { state }, open }: LeadProps) {
  const standing = state.you?.standing;
  return (
    <>
      <div class={css.winner} role="status">
        <Icon name="trophy" />
        <p class={css.eyebrow}>{state.winner ? "Winner" : "It’s over"}</p>
        <h2>
          <bdi>{state.winner}</bdi>
        </h2>
      </div>
      {standing && standing.note !== "Withdrawn" && (
        <p class={css.record}>
          <bdi>{standing.name}</bdi> <b>You finished {ordinal(standing.place)}</b>
        </p>
      )}
      <Button icon="share" onClick={() => open("results")}>
        Share the results
      </Button>
    </>
  );
}

function Welcome({ tournament, open }: LeadProps) {
  const { round, plan, entries, may_join } = tournament.state;
  const listed = unclaimed(tournament).length > 0;
  const where = plan.venue === "cards" ? "Real cards" : "Online";
  const finds = listed && (round || !may_join);
  const join = may_join && (
    <Button
      kind={finds ? "plain" : "primary"}
      class={finds ? undefined : "loud"}
      onClick={() => open("join")}
    >
      {round ? "Join late" : "Join the tournament"}
    </Button>
  );
  return (
    <>
      <div>
        <p class={`${css.eyebrow} ${css.split}`}>
          {where}
          {entries > 0 && ` · ${fieldInWords(tournament.state)}`}
          {round?.ends_at && round.finished < round.tables && (
            <Clock at={round.ends_at} ahead={tournament.ahead} />
          )}
        </p>
        <h2>{round ? round.name : may_join ? "Come and play" : "Starting soon"}</h2>
        <p class="muted">
          {round
            ? `${round.finished} of ${counted(round.tables, "table")} finished.`
            : entries > 1
              ? `${plan.summary}. About ${duration(plan.minutes)}.`
              : "Free, with no sign-up."}
        </p>
      </div>
      {!finds && join}
      {listed && (
        <Button
          kind={finds ? "primary" : "plain"}
          class={finds ? "loud" : undefined}
          onClick={() => open("claim")}
        >
          Find my name on the list
        </Button>
      )}
      {finds && join}
    </>
  );
}
