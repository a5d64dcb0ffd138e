import { useId } from "preact/hooks";
import type { Catalogue, RuleOption } from "../net/messages";
import { classes } from "../ui/classes";
import { worded } from "../ui/worded";
import { applies, changed, choicesOf, type Fields, ruledOut, type Value } from "./choices";
import css from "./rules.module.css";

interface Props {
  catalogue: Catalogue;
  fields: Fields;
  onChange(fields: Fields): void;
}

const groupOf = ({ group, rare }: RuleOption) => (rare ? "Tournament rules" : group);

/** Every rule that applies, in groups that unfold one at a time. */
export function HouseRules({ catalogue, fields, onChange }: Props) {
  const accordion = useId();
  const shown = catalogue.options
    .filter((option) => applies(option, fields))
    .sort((one, other) => Number(one.rare) - Number(other.rare));
  const differs = ({ name }: RuleOption) => fields[name] !== catalogue.presets[0]?.fields[name];
  return (
    <>
      {[...new Set(shown.map(groupOf))].map((heading) => {
        const options = shown.filter((option) => groupOf(option) === heading);
        const changes = options.filter(differs).length;
        return (
          <details key={heading} class={`fold ${css.ruleGroup}`} name={accordion}>
            <summary>
              <span>{heading}</span>
              {changes > 0 && <small>{changes} not standard</small>}
            </summary>
            {options.map((option) => (
              <Field
                key={option.name}
                option={option}
                value={fields[option.name] ?? null}
                differs={differs(option)}
                reasonAgainst={(value) => ruledOut(catalogue, fields, option.name, value)}
                onChange={(value) => onChange(changed(catalogue, fields, option.name, value))}
              />
            ))}
          </details>
        );
      })}
    </>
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
  const choices = choicesOf(option, value).map((choice) => ({
    ...choice,
    against: reasonAgainst(choice.value),
  }));
  const reasons = [...new Set(choices.flatMap(({ against }) => against ?? []))];
  const barred = (reason: string) =>
    choices.filter(({ against }) => against === reason).map(({ label }) => label);
  return (
    <div class={classes(css.ruleField, differs && css.differs)}>
      <label for={id}>{worded(option.label)}</label>
      <select
        id={id}
        value={String(value)}
        aria-describedby={`${id}-reasons`}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? null)}
      >
        {choices.map(({ value, label, against }) => (
          <option key={label} value={String(value)} disabled={Boolean(against)}>
            {worded(label)}
          </option>
        ))}
      </select>
      <div class={css.reasons} id={`${id}-reasons`}>
        {reasons.map((reason) => (
          <p key={reason}>
            <s>{worded(barred(reason).join(", "))}</s> {worded(reason)}
          </p>
        ))}
      </div>
    </div>
  );
}
