import type { ComponentChildren } from "preact";
import type { RulesInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { RulesChooser } from "./RulesChooser";

interface Props {
  rules: RulesInfo;
  onChange(rules: RulesInfo): void;
  onClose(): void;
  /** Below the chooser. */
  children?: ComponentChildren;
}

export function RulesDialog({ rules, onChange, onClose, children }: Props) {
  const done = (
    <Button kind="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Rules" wide actions={done} onClose={onClose}>
      <div class="stack">
        <RulesChooser rules={rules} onChange={onChange} />
        {children}
      </div>
    </Dialog>
  );
}
