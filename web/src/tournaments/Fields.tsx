import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../ui/Button";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./forms.module.css";

interface TextProps
  extends Pick<ComponentProps<"input">, "placeholder" | "required" | "autofocus"> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...rest }: TextProps) {
  return (
    <label class={css.field}>
      {label}
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function Search({ label, value, onChange }: TextProps) {
  return (
    <input
      class={css.search}
      type="text"
      dir="auto"
      autocomplete="off"
      enterkeyhint="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export type Option<T> = readonly [value: T, label: string];

interface SelectProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange(value: T): void;
}

export function Select<T>({ label, value, options, onChange }: SelectProps<T>) {
  const id = useId();
  return (
    <div class={css.field}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={JSON.stringify(value)}
        onChange={(event) => onChange(JSON.parse(event.currentTarget.value))}
      >
        {options.map(([option, text]) => (
          <option key={JSON.stringify(option)} value={JSON.stringify(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FormProps {
  /** The button's words. */
  done: string;
  kind?: "primary" | "plain";
  /** It rejects with a message for the player. */
  onDone(): Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({ done, kind = "primary", onDone, children }: FormProps) {
  const [act, refusal] = useAction();
  function submit(event: Event) {
    event.preventDefault();
    act(onDone);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Refusal reason={refusal} />
      <Button kind={kind} type="submit">
        {done}
      </Button>
    </form>
  );
}

/** One of a dialog's less usual jobs. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class={`fold ${css.job}`}>
      <summary>
        <span>{title}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
