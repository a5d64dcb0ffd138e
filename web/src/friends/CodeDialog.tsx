import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { call } from "../net/api";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./code.module.css";

/** Takes a code, with any spaces or dashes, and goes there. */
export function CodeDialog({ onClose }: { onClose(): void }) {
  const { route } = useLocation();
  const [act, refusal] = useAction();
  const [typed, type] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    act(async () => {
      const code = typed.normalize("NFKC").replace(/\D/g, "");
      if (code.length !== 9) throw new Error("A code has 9 digits.");
      route((await call("GET /api/codes/{code}", { code })).path);
    });
  }

  return (
    <Dialog title="Join with a code" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="muted">Ask anyone who is seated at the table, or in the tournament.</p>
        <input
          class={css.typed}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          autofocus
          aria-label="Table code"
          placeholder="000 000 000"
          maxLength={40}
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Refusal reason={refusal} />
        <Button kind="primary" type="submit">
          Join
        </Button>
      </form>
    </Dialog>
  );
}
