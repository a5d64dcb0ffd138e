import { useState } from "preact/hooks";
import type { SendSettings } from "../net/messages";
import { HowToPlay } from "../rules/HowToPlay";
import { RuleLine } from "../rules/RuleLine";
import { RulesChooser } from "../rules/RulesChooser";
import type { SlotProps } from "../table/slots";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { Refusal, useCommands } from "./useCommands";

type Level = NonNullable<SendSettings["level"]>;
type Changes = Partial<{ level: Level; clock: number; hints: boolean; listed: boolean }>;

const LEVELS: Record<Level, string> = {
  beginner: "Beginner",
  casual: "Casual",
  strong: "Strong",
  expert: "Expert",
};
const CLOCKS = [0, 15, 30, 60, 120];

const clockLabel = (seconds: number) =>
  seconds === 0 ? "Off" : seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;

/** What the host has chosen: as controls for the host, and as facts for everyone else. */
export function TableSettings({ connection, snapshot: { room } }: SlotProps) {
  const [send, refusal] = useCommands(connection);
  const [opened, open] = useState<"rules" | "guide" | null>(null);
  // A control moves when pressed, and goes back only if the server refuses.
  const [asked, setAsked] = useState<Changes[]>([]);
  const { level, clock, hints, listed }: Required<Changes> = Object.assign(
    { ...room, level: room.seats[0]?.level },
    ...asked,
  );
  const close = () => open(null);
  const hosting = room.you_host && room.status !== "over";
  const rulesOpen = hosting && room.status === "waiting";
  const clocks = [...new Set([...CLOCKS, room.clock])].sort((a, b) => a - b);

  async function change(changes: Changes) {
    setAsked((all) => [...all, changes]);
    await send({ type: "settings", ...changes });
    setAsked((all) => all.filter((other) => other !== changes));
  }

  return (
    <div class="stack">
      <div class="rules-row">
        <div>
          <b>Rules</b>
          <RuleLine rules={room.rules} />
        </div>
        {rulesOpen ? (
          <Button aria-label="Change rules" onClick={() => open("rules")}>
            Change
          </Button>
        ) : (
          <Button icon="help" aria-label="How to play" onClick={() => open("guide")} />
        )}
      </div>
      {hosting ? (
        <>
          <Choice<Level>
            label="Bots"
            value={level}
            options={Object.entries(LEVELS) as [Level, string][]}
            onChange={(chosen) => change({ level: chosen })}
          />
          <Choice
            label="Turn clock"
            value={clock}
            options={clocks.map((seconds) => [seconds, clockLabel(seconds)])}
            onChange={(clock) => change({ clock })}
          />
          <Switch
            label="Allow hints"
            note="The coach and the card counter, for everyone."
            checked={hints}
            onChange={(hints) => change({ hints })}
          />
          <Switch
            label="List publicly"
            note="Anyone can join from the first page."
            checked={listed}
            onChange={(listed) => change({ listed })}
          />
        </>
      ) : (
        <dl class="table-facts">
          {[
            ["Bots", LEVELS[level]],
            ["Turn clock", clockLabel(room.clock)],
            ["Hints", room.hints ? "On" : "Off"],
            ["Table", room.listed ? "Public" : "Private"],
          ].map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <Refusal reason={refusal} />
      {opened === "guide" && <HowToPlay rules={room.rules} onClose={close} />}
      {opened === "rules" && rulesOpen && (
        <Dialog
          title="Rules"
          wide
          onClose={close}
          actions={
            <Button kind="primary" onClick={close}>
              Done
            </Button>
          }
        >
          <RulesChooser
            rules={room.rules}
            onChange={({ text }) => send({ type: "settings", rules: text })}
          />
        </Dialog>
      )}
    </div>
  );
}
