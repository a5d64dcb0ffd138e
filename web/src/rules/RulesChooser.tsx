import { useId, useState } from "preact/hooks";
import { useFetched } from "../net/api";
import type { Catalogue, RuleOption, RulePreset, RulesInfo } from "../net/messages";
import { classes } from "../ui/classes";
import { choicesOf, type Fields, ruledOut, rulesText, type Value } from "./choices";
import { RuleLine } from "./RuleLine";

/** Takes effect at once, and settles when `rules` has caught up: with the reason, if it cannot. */
export type ChangeRules = (text: string) => Promise<string | undefined>;

interface Props {
  rules: RulesInfo;
  onChange: ChangeRules;
}

/** The presets, and every house rule folded away below them. The server describes the form. */
export function RulesChooser({ rules, onChange }: Props) {
  const { value: catalogue, error: unavailable } = useFetched<Catalogue>("/api/rules");
  const [draft, setDraft] = useState<Fields | null>(null);
  const [error, setError] = useState<string>();
  const group = useId();

  const base = catalogue?.presets.find(({ name }) => name === rules.preset);
  if (!catalogue || !base) return <p role="status">{unavailable ?? "Loading…"}</p>;
  const fields = draft ?? rules.fields;
  const standard = catalogue.presets[0]?.fields ?? {};

  async function change(preset: RulePreset, next: Fields) {
    setDraft(next);
    setError(await onChange(rulesText(preset, next)));
    setDraft((latest) => (latest === next ? null : latest));
  }

  return (
    <div class="stack">
      <fieldset class="presets" aria-label="Presets">
        {catalogue.presets.map((preset) => (
          <label key={preset.name}>
            <input
              class="cover"
              type="radio"
              name={group}
              checked={rulesText(preset, fields) === preset.name}
              onChange={() => change(preset, preset.fields)}
            />
            <b>{preset.label}</b> <span>{preset.line}</span>
          </label>
        ))}
      </fieldset>
      <RuleLine rules={rules} />
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
      <details class="fold house-rules">
        <summary>House rules</summary>
        {[...new Set(catalogue.options.map((option) => option.group))].map((heading) => (
          <fieldset key={heading}>
            <legend>{heading}</legend>
            {catalogue.options
              .filter((option) => option.group === heading)
              .map((option) => (
                <Field
                  key={option.name}
                  option={option}
                  value={fields[option.name] ?? null}
                  differs={fields[option.name] !== standard[option.name]}
                  reasonAgainst={(value) =>
                    ruledOut(catalogue.conflicts, fields, option.name, value)
                  }
                  onChange={(value) => change(base, { ...fields, [option.name]: value })}
                />
              ))}
          </fieldset>
        ))}
      </details>
    </div>
  );
}

interface FieldProps {
  option: RuleOption;
  value: Value;
  differs: boolean;
  reasonAgainst(value: Value): string | undefined;
  onChange(value: Value): void;
}

function Field({ option, value, differs, reasonAgainst, onChange }: FieldProps) {
  const id = useId();
  const choices = choicesOf(option, value);
  const reasons = [...new Set(choices.flatMap((choice) => reasonAgainst(choice.value) ?? []))];
  const barred = (reason: string) =>
    choices.filter((choice) => reasonAgainst(choice.value) === reason).map(({ label }) => label);
  return (
    <div class={classes("rule-field", differs && "differs")}>
      <label for={id}>{option.label}</label>
      <select
        id={id}
        value={String(value)}
        aria-describedby={`${id}-reasons`}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? null)}
      >
        {choices.map(({ value, label }) => (
          <option key={label} value={String(value)} disabled={Boolean(reasonAgainst(value))}>
            {label}
          </option>
        ))}
      </select>
      <div class="reasons" id={`${id}-reasons`}>
        {reasons.map((reason) => (
          <p key={reason}>
            <s>{barred(reason).join(", ")}</s> {reason}
          </p>
        ))}
      </div>
    </div>
  );
}
