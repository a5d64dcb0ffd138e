import { useRef, useState } from "preact/hooks";
import { post } from "../net/api";
import type { SetState } from "../net/messages";
import { NameInput } from "../ui/NameInput";

/** For someone who came here as "Guest 412". It stays while they type, though they now have a name. */
export function YourName({ set, onSaved }: { set: SetState; onSaved(name: string): void }) {
  const [wanted] = useState(!set.named);
  const last = useRef<Promise<unknown>>(Promise.resolve());
  async function save(name: string) {
    // In order, so that a slow request cannot undo a later one.
    last.current = last.current.catch(() => {}).then(() => post("/api/me", { name }));
    await last.current;
    onSaved(name);
  }
  if (!wanted) return null;
  return (
    <div class="panel">
      <NameInput name={set.name} onSave={save} />
      <p class="muted small">The others see it beside your result.</p>
    </div>
  );
}
