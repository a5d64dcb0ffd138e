import type { OptionChoice, RuleConflict, RuleOption, RulePreset } from "../net/messages";

export type Value = OptionChoice["value"];
export type Fields = Record<string, Value>;

/** Rules as the server reads them: a preset, then the fields that differ from it. */
export function rulesText(preset: RulePreset, fields: Fields): string {
  const changes = Object.entries(fields).filter(([name, value]) => preset.fields[name] !== value);
  return [preset.name, ...changes.map(([name, value]) => `${name}=${value ?? "none"}`)].join(",");
}

/** Why `name` may not be `value` while the other fields stay as they are, if it may not. */
export function ruledOut(
  conflicts: readonly RuleConflict[],
  fields: Fields,
  name: string,
  value: Value,
): string | undefined {
  const tried = { ...fields, [name]: value };
  return conflicts.find(
    ({ first, first_values, second, second_values }) =>
      first_values.includes(tried[first] ?? null) && second_values.includes(tried[second] ?? null),
  )?.reason;
}

/** An option's named choices, then its numbers, with the present one even if it is off the step. */
export function choicesOf({ choices, span }: RuleOption, present: Value): OptionChoice[] {
  if (!span) return choices;
  const numbers = new Set(typeof present === "number" ? [present] : []);
  for (let number = span.low; number <= span.high; number += span.step) numbers.add(number);
  const sorted = [...numbers].sort((a, b) => Math.abs(a) - Math.abs(b));
  return [...choices, ...sorted.map((value) => ({ value, label: `${value}`.replace("-", "−") }))];
}
