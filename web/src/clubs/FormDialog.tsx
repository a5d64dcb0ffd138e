import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./clubs.module.css";

interface Props {
  title: string;
  /** The button's words. */
  done: string;
  /** Given each field's value by its name. If it rejects, the form stays and shows the message. */
  onDone(field: (name: string) => string): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

export function FormDialog({ title, done, onDone, onClose, children }: Props) {
  const id = useId();
  const [act, refusal] = useAction();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const values = new FormData(event.currentTarget as HTMLFormElement);
    act(() => onDone((name) => String(values.get(name) ?? "")).then(onClose));
  }
  const button = (
    <Button kind="primary" type="submit" form={id}>
      {done}
    </Button>
  );
  return (
    <Dialog title={title} actions={button} onClose={onClose}>
      <form id={id} class="stack" onSubmit={submit}>
        {children}
        <Refusal reason={refusal} />
      </form>
    </Dialog>
  );
}

export function Field({ label, ...rest }: { label: string } & ComponentProps<"input">) {
  return (
    <label class={css.field}>
      {label}
      <input type="text" dir="auto" required autocomplete="off" {...rest} />
    </label>
  );
}
