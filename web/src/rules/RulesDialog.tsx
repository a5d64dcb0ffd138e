import type { ComponentChildren } from "preact";
import type { RulesInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type ChangeRules, RulesChooser } from "./RulesChooser";

interface Props {
  title?: string;
  rules: RulesInfo;
  onChange: ChangeRules;
  onClose(): void;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function RulesDialog({ title = "Rules", rules, onChange, onClose, above, below }: Props) {
  const done = (
    <Button kind="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title={title} wide actions={done} onClose={onClose}>
      <div class="stack">
        {above}
        <RulesChooser rules={rules} onChange={onChange} />
        {below}
      </div>
    </Dialog>
  );
}
