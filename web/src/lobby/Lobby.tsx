import { useEffect, useState } from "preact/hooks";
import { createTable, useFetched } from "../net/api";
import type { Home, NewTable, RulesInfo, TableCard } from "../net/messages";
import { navigate, type RouteProps } from "../router";
import { HowToPlay } from "../rules/HowToPlay";
import { RuleLine } from "../rules/RuleLine";
import { RulesChooser } from "../rules/RulesChooser";
import { figure } from "../table/seating";
import { Button } from "../ui/Button";
import { Card, preloadCardArt } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useRemembered } from "../ui/remembered";
import { SettingsDialog } from "../ui/SettingsDialog";
import { LINKS, SECTIONS } from "./slots";
import { lastChoice, useChosenRules } from "./useChosenRules";
import "./lobby.css";

const SHOWN_OFF = ["TS", "JS", "QS", "KS", "AS"];

/** `/` and `/?rules=TEXT`. */
export function Lobby({ query }: RouteProps) {
  const { value: home, error: unreachable } = useFetched<Home>("/api/home");
  const { rules, text, linkProblem, choose } = useChosenRules(query.get("rules"));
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
      navigate(address);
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
          {home && rules?.sides !== 4 && <Level home={home} whose="partner" label="Your partner" />}
          {home && <Level home={home} whose="opponents" label="Opponents" />}
        </section>
        {home && SECTIONS.map((Section, index) => <Section key={index} home={home} />)}
        <nav class="lobby-links" aria-label="More">
          <Button kind="quiet" onClick={() => open("guide")}>
            How to play
          </Button>
          <Button kind="quiet" onClick={() => open("settings")}>
            Settings
          </Button>
          {LINKS.map(({ label, address }) => (
            <a key={address} class="button quiet" href={address}>
              {label}
            </a>
          ))}
        </nav>
        <p class="credit">Court cards by Adrian Kennard.</p>
      </div>

      {opened === "settings" && <SettingsDialog onClose={close} />}
      {opened === "guide" && rules && <HowToPlay rules={rules} onClose={close} />}
      {opened === "rules" && rules && (
        <RulesDialog rules={rules} onChange={choose} onClose={close} />
      )}
    </main>
  );
}

function latestOfEachKind(tables: TableCard[]): TableCard[] {
  return tables.filter((table) => table === tables.find(({ kind }) => kind === table.kind));
}

function Unfinished({ table }: { table: TableCard }) {
  const scores = table.scores.map(figure).join(table.scores.length > 2 ? ", " : " to ");
  return (
    <a class="button unfinished" href={`/t/${table.id}`}>
      <span>
        {table.kind === "bots" ? "Continue your game" : "Back to your friends"}{" "}
        <small>
          {table.status === "waiting" ? "Not started" : `Hand ${table.hand_number} · ${scores}`}
        </small>
      </span>
      <Icon name="forward" />
    </a>
  );
}

interface LevelProps {
  home: Home;
  whose: "partner" | "opponents";
  label: string;
}

function Level({ home, whose, label }: LevelProps) {
  const name = useRemembered(lastChoice)[whose] || home[whose];
  return (
    <div>
      <Choice<string>
        label={label}
        value={name}
        options={home.levels.map((level) => [level.name, level.label])}
        onChange={(level) => lastChoice.set({ [whose]: level })}
      />
      <p class="level-line">{home.levels.find((level) => level.name === name)?.line}</p>
    </div>
  );
}

interface RulesDialogProps {
  rules: RulesInfo;
  onChange(rules: RulesInfo): void;
  onClose(): void;
}

function RulesDialog({ rules, onChange, onClose }: RulesDialogProps) {
  const done = (
    <Button kind="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Rules" wide actions={done} onClose={onClose}>
      <div class="stack">
        <RulesChooser rules={rules} onChange={onChange} />
        <p class="muted small">Send these rules to someone:</p>
        <CopyField
          label="Link to these rules"
          value={`${location.origin}/?rules=${encodeURIComponent(rules.text)}`}
        />
      </div>
    </Dialog>
  );
}
