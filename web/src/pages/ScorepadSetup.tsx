import { useRef, useState } from "preact/hooks";
import { describeRules } from "../net/api";
import type { PadSetup, RulesInfo } from "../net/messages";
import { TableRules } from "../rules/TableRules";
import { Players, type Seating, seatedUnder } from "../scorepad/Players";
import { Button } from "../ui/Button";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";

interface Props {
  rules: RulesInfo;
  seating: Seating;
  /** The button's words. */
  done: string;
  /** It rejects with a message for the player. */
  onDone(setup: PadSetup): Promise<unknown>;
}

/** A scorepad's players and rules: for a new one, or to change them. */
export function ScorepadSetup({ done, onDone, ...given }: Props) {
  const [rules, setRules] = useState(given.rules);
  const [seating, setSeating] = useState(given.seating);
  const [act, refusal] = useAction();
  const chosen = useRef(Promise.resolve(rules));

  function choose(text: string) {
    const asked = describeRules(text);
    const settled = asked.catch(() => rules);
    chosen.current = settled;
    settled.then((described) => chosen.current === settled && setRules(described));
    return asked.then(
      () => undefined,
      (problem: Error) => problem.message,
    );
  }

  async function finish() {
    const latest = await chosen.current;
    await onDone({ type: "setup", rules: latest.text, ...seatedUnder(latest, seating) });
  }

  return (
    <div class="stack">
      <TableRules rules={rules} onChange={choose} />
      <Players rules={rules} seating={seating} onChange={setSeating} />
      <Refusal reason={refusal} />
      <Button kind="primary" onClick={() => act(finish)}>
        {done}
      </Button>
    </div>
  );
}
