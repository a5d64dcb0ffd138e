import { useEffect, useState } from "preact/hooks";
import { ErrorBoundary, useLocation } from "preact-iso";
import { LevelChoice } from "../lobby/LevelChoice";
import { latestOfEachKind, Unfinished } from "../lobby/Unfinished";
import { lastChoice, useChosenRules } from "../lobby/useChosenRules";
import { createTable, useFetched } from "../net/api";
import type { Home, NewTable } from "../net/messages";
import { HowToPlay } from "../rules/HowToPlay";
import { RuleLine } from "../rules/RuleLine";
import { RulesDialog } from "../rules/RulesDialog";
import { Button } from "../ui/Button";
import { Card, preloadCardArt } from "../ui/Card";
import { CopyField } from "../ui/CopyField";
import { lazy } from "../ui/lazy";
import { SettingsDialog } from "../ui/SettingsDialog";
import "../lobby/lobby.css";

const PublicTables = lazy(async () => (await import("../friends/PublicTables")).PublicTables);
const SHOWN_OFF = ["TS", "JS", "QS", "KS", "AS"];

/** `/` and `/?rules=TEXT`. */
export function LobbyPage() {
  const { query, route } = useLocation();
  const { value: home, error: unreachable } = useFetched<Home>("/api/home");
  const { rules, text, linkProblem, choose } = useChosenRules(query.rules ?? null, () =>
    route("/", true),
  );
  const [opened, open] = useState<"rules" | "guide" | "settings" | null>(null);
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const close = () => open(null);
  useEffect(() => {
    if (home) preloadCardArt();
  }, [home]);

  async function start(kind: NewTable["kind"]) {
    if (starting) return;
    setStarting(true);
    const { partner, opponents } = lastChoice.get();
    const levels = kind === "bots" && { partner: partner || null, opponents: opponents || null };
    try {
      const address = await createTable({ kind, rules: text, ...levels } as NewTable);
      lastChoice.set({ rules: text });
      route(address);
    } catch (problem) {
      setRefusal((problem as Error).message);
      setStarting(false);
    }
  }

  const problem =
    refusal ?? unreachable ?? (linkProblem && `That link's rules cannot be used. ${linkProblem}`);
  return (
    <main class="lobby">
      <div class="welcome on-felt">
        <div class="show-off">
          {SHOWN_OFF.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        <h1>Spades</h1>
        <p class="muted">Free, with fair deals and no sign-up.</p>
        <Button kind="primary" class="play-now" onClick={() => start("bots")}>
          Play now
        </Button>
        <Button icon="people" onClick={() => start("friends")}>
          Play with friends
        </Button>
        {latestOfEachKind(home?.unfinished ?? []).map((table) => (
          <Unfinished key={table.id} table={table} />
        ))}
        <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
      </div>

      <div class="arrangements stack">
        <section class="panel stack" aria-label="Your next game">
          <div class="rules-row">
            <div>
              <b>Rules</b>
              {rules ? <RuleLine rules={rules} /> : <p class="rule-line">…</p>}
            </div>
            <Button aria-label="Change rules" onClick={() => open("rules")}>
              Change
            </Button>
          </div>
          {home && rules?.partnerships !== false && (
            <LevelChoice home={home} whose="partner" label="Your partner" />
          )}
          {home && <LevelChoice home={home} whose="opponents" label="Opponents" />}
        </section>
        {home && (
          <ErrorBoundary>
            <PublicTables home={home} />
          </ErrorBoundary>
        )}
        <nav class="lobby-links" aria-label="More">
          <Button kind="quiet" onClick={() => open("guide")}>
            How to play
          </Button>
          <Button kind="quiet" onClick={() => open("settings")}>
            Settings
          </Button>
          <a class="button quiet" href="/record">
            Your record
          </a>
          <a class="button quiet" href="/import">
            Import
          </a>
        </nav>
        <p class="credit">Court cards by Adrian Kennard.</p>
      </div>

      {opened === "settings" && <SettingsDialog onClose={close} />}
      {opened === "guide" && rules && <HowToPlay rules={rules} onClose={close} />}
      {opened === "rules" && rules && (
        <RulesDialog rules={rules} onChange={choose} onClose={close}>
          <p class="muted small">Send these rules to someone:</p>
          <CopyField
            label="Link to these rules"
            value={`${location.origin}/?rules=${encodeURIComponent(rules.text)}`}
          />
        </RulesDialog>
      )}
    </main>
  );
}
