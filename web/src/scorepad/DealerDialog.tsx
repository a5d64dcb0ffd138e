import { useState } from "preact/hooks";
import type { PadState } from "../net/messages";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import type { Editor } from "./usePad";

interface Props {
  pad: PadState;
  editor: Editor;
  onClose(): void;
}

/** All of a pad's setup that a tournament leaves to the table. */
export function DealerDialog({ pad: { rules, names, dealer }, editor, onClose }: Props) {
  const [change] = useState(editor);
  const [act, refusal] = useAction();
  const choose = (dealer: number) =>
    act(() => change({ type: "setup", rules: rules.text, names, dealer }).then(onClose));
  return (
    <Dialog title="Who deals" onClose={onClose}>
      <div class="stack">
        <Choice
          label="The dealer of the hand in play"
          value={dealer}
          options={names.map((name, seat) => [seat, isolated(name)] as const)}
          onChange={choose}
        />
        <Refusal reason={refusal} />
      </div>
    </Dialog>
  );
}
