import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlanInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { Switch } from "../ui/Switch";
import { useAction } from "../ui/useAction";
import { TextField } from "./Fields";
import type { DialogProps } from "./useTournament";

export type Kind = Pick<PlanInfo, "venue" | "partners">;

interface KindProps extends Kind {
  onChange(kind: Partial<Kind>): void;
}

export function KindFields({ venue, partners, onChange }: KindProps) {
  return (
    <>
      <Choice<Kind["venue"]>
        label="Played"
        value={venue}
        options={[
          ["cards", "With real cards"],
          ["online", "Online"],
        ]}
        onChange={(venue) => onChange({ venue })}
      />
      <Choice<Kind["partners"]>
        label="Partners"
        value={partners}
        options={[
          ["fixed", "Fixed teams"],
          ["changing", "New each round"],
        ]}
        onChange={(partners) => onChange({ partners })}
      />
    </>
  );
}

type Settings = Partial<Kind & Pick<PlanInfo, "absence" | "open"> & { name: string }>;

/** Only what was touched is sent, so two organizers do not undo each other's changes. */
export function SetupDialog(props: DialogProps & { rules: ComponentChildren }) {
  const { tournament, rules, onClose } = props;
  const [changed, setChanged] = useState<Settings>({});
  const [act, refusal] = useAction();
  const set = (more: Settings) => setChanged({ ...changed, ...more });
  const now = { ...tournament.state.plan, name: tournament.state.name, ...changed };
  const save = () => tournament.change({ type: "plan", ...changed }).then(onClose);
  const actions = (
    <>
      <Refusal reason={refusal} />
      <Button kind="primary" onClick={() => act(save)}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title="Name and rules" actions={actions} onClose={onClose}>
      <div class="stack">
        <TextField label="Tournament name" value={now.name} onChange={(name) => set({ name })} />
        {rules}
        <KindFields {...now} onChange={set} />
        {now.venue === "online" && (
          <Choice<PlanInfo["absence"]>
            label="If someone is 3 minutes late"
            value={now.absence}
            options={[
              ["stand_in", "A bot stands in"],
              ["forfeit", "They forfeit"],
            ]}
            onChange={(absence) => set({ absence })}
          />
        )}
        <Switch
          label="Anyone with the link can join"
          note="If not, only organizers add names"
          checked={now.open}
          onChange={(open) => set({ open })}
        />
      </div>
    </Dialog>
  );
}
