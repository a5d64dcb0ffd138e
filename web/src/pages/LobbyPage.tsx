import { useEffect, useState } from "preact/hooks";
import { ErrorBoundary, useLocation } from "preact-iso";
import { YourClubs } from "../clubs/YourClubs";
import { JoinByCode } from "../friends/JoinByCode";
import { experience, Newcomer } from "../learn/Newcomer";
import { chosenLevel, LevelChoice } from "../lobby/LevelChoice";
import css from "../lobby/lobby.module.css";
import { NextGame } from "../lobby/NextGame";
import { Unfinished } from "../lobby/Unfinished";
import { lastChoice, useChosenRules } from "../lobby/useChosenRules";
import { createTable } from "../net/api";
import type { NewTable } from "../net/messages";
import { OFFLINE } from "../net/place";
import { useFetched } from "../net/useFetched";
import { FewPeople } from "../people/FewPeople";
import { Invited } from "../people/Invited";
import { HowToPlay } from "../rules/HowToPlay";
import { RuleLine } from "../rules/RuleLine";
import { RulesDialog } from "../rules/RulesDialog";
import { LinkedRules, RulesLink } from "../rules/RulesLink";
import { Button } from "../ui/Button";
import { Card, preloadCardArt } from "../ui/Card";
import { Face } from "../ui/Face";
import { lazy } from "../ui/lazy";
import { Name } from "../ui/Name";
import { PlayOffline } from "../ui/PlayOffline";
import { useRemembered } from "../ui/remembered";
import { Switch } from "../ui/Switch";
import { NOTICE, OFFLINE_SITE, SITE_NAME } from "../ui/site";
import { Tile } from "../ui/Tile";
import { Wordmark } from "../ui/Wordmark";

const PublicTables = lazy(async () => (await import("../friends/PublicTables")).PublicTables);
const Readiness = lazy(async () => (await import("../offline/Readiness")).Readiness);
const SHOWN_OFF = ["TS", "JS", "QS", "KS", "AS"];
const REFRESH_EVERY = 15_000;

/** `/` and `/?rules=TEXT&name=NAME`. */
export function LobbyPage() {
  const { query, route } = useLocation();
  const { value: home, error } = useFetched("GET /api/home", undefined, {
    every: () => !OFFLINE && REFRESH_EVERY,
  });
  const unreachable = home ? undefined : error;
  const { rules, text, stale, linkProblem, choose } = useChosenRules(query.rules ?? null, () =>
    route("/", true),
  );
  const [opened, open] = useState<"rules" | "guide" | null>(null);
  const [returning] = useState(experience.get().hasPlayed);
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const mayRate = text === "standard" && !OFFLINE;
  const rated = useRemembered(lastChoice).rated && mayRate;
  const linked = query.rules === text;
  const close = () => open(null);
  useEffect(() => {
    if (home) preloadCardArt();
  }, [home]);

  async function start(kind: NewTable["kind"]) {
    if (starting) return;
    setStarting(true);
    const level = (whose: "partner" | "opponents") =>
      (home ? chosenLevel(home, whose)?.name : lastChoice.get()[whose]) || null;
    const levels = kind === "bots" && {
      rated,
      partner: level("partner"),
      opponents: level("opponents"),
    };
    try {
      const address = await createTable({ kind, rules: text, ...levels } as NewTable);
      lastChoice.set({ rules: text });
      experience.set({ hasPlayed: true });
      route(address);
    } catch (problem) {
      setRefusal((problem as Error).message);
      setStarting(false);
    }
  }

  const problem =
    refusal ?? unreachable ?? (linkProblem && `That link's rules cannot be used. ${linkProblem}`);
  return (
    <>
      <main class={css.lobby}>
        <header>
          <h1 style={{ "--letters": SITE_NAME.length }}>
            <Wordmark />
          </h1>
          {home && !OFFLINE && (
            <a class={css.you} href="/me">
              <Name name={home.name} />
              <Face face={home.face} name={home.name} />
            </a>
          )}
        </header>

        <div class={`cloth on-felt ${css.hero}`}>
          <div class={css.masthead}>
            <div class={css.welcome}>
              <div>
                <p>
                  <b>{returning ? "Welcome back." : "Pull up a chair."}</b>
                  <small>
                    {returning
                      ? "Your seat is waiting."
                      : "Fair deals and a coach. Free, no sign-up."}
                  </small>
                </p>
                <div class={css.showOff}>
                  {SHOWN_OFF.map((card) => (
                    <Card key={card} card={card} />
                  ))}
                </div>
              </div>
            </div>
            {!OFFLINE && <Invited />}
            <Unfinished home={home} />
          </div>
          <Button kind="primary" class="loud" onClick={() => start("bots")}>
            Play now
          </Button>
          <NextGame home={home} rules={stale ? undefined : rules} onChange={() => open("rules")}>
            {rules && !stale ? <RuleLine rules={rules} rated={rated} /> : null}
          </NextGame>
        </div>

        <div class={`stack ${css.ways}`}>
          <div role="alert">{problem && <p class="caution">{problem}</p>}</div>
          {(refusal ?? unreachable) && <PlayOffline />}
          {NOTICE && (
            <p class="caution" role="note">
              {NOTICE}
            </p>
          )}
          {linked && rules && !stale && (
            <p class={`caution ${css.linked}`} role="note">
              <span>
                <LinkedRules rules={rules} named={query.name} />
              </span>
              <Button
                kind="quiet"
                icon="help"
                aria-label="How to play"
                onClick={() => open("guide")}
              />
            </p>
          )}
          {!OFFLINE && <YourClubs />}
          {!OFFLINE && <FewPeople rules={text} />}
          <Newcomer />
          {OFFLINE ? (
            <ErrorBoundary>
              <Readiness />
            </ErrorBoundary>
          ) : (
            <div class={css.pair}>
              <Tile
                icon="people"
                title="Play with friends"
                note="Just send a link"
                to={() => start("friends")}
              />
              <Tile
                icon="bolt"
                title="Quick match"
                note="Rated, with anyone"
                to={() => route("/match")}
              />
            </div>
          )}
          {!OFFLINE && <JoinByCode />}
          <div class={OFFLINE ? undefined : css.pair}>
            <Tile
              icon="sheet"
              title="Scorepad"
              note="Keep score with real cards"
              to={linked ? `/scorepad?rules=${encodeURIComponent(text)}` : "/scorepad"}
            />
            {!OFFLINE && (
              <Tile
                icon="trophy"
                title="Tournaments and clubs"
                note="Run your own"
                to="/tournaments"
              />
            )}
          </div>
          {home && !OFFLINE && (
            <ErrorBoundary>
              <PublicTables home={home} />
            </ErrorBoundary>
          )}
          <footer>
            {OFFLINE_SITE && (
              <a href={OFFLINE_SITE} target="_top">
                Play offline
              </a>
            )}
            <a href="/privacy">Privacy</a>
          </footer>
        </div>
      </main>

      {opened === "guide" && rules && !stale && <HowToPlay rules={rules} onClose={close} />}
      {opened === "rules" && rules && (
        <RulesDialog
          title="Your next game"
          rules={rules}
          onChange={choose}
          onClose={close}
          above={
            <>
              {home && <LevelChoice home={home} whose="partner" label="Your partner" />}
              {home && <LevelChoice home={home} whose="opponents" label="Opponents" />}
              {!OFFLINE && (
                <Switch
                  label="Rated"
                  note={
                    mayRate
                      ? "No hints or take-backs, and giving up is a loss"
                      : "Only under the standard rules"
                  }
                  checked={rated}
                  disabled={!mayRate}
                  onChange={(on) => lastChoice.set({ rated: on })}
                />
              )}
              <h3 class={css.rulesHeading}>Rules</h3>
            </>
          }
          below={<RulesLink text={stale ? text : rules.text} />}
        />
      )}
    </>
  );
}
