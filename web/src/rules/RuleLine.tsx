import { Fragment } from "preact";
import type { RulesInfo } from "../net/messages";
import "./rules.css";

/** The rules in force, with what differs from the standard game marked. */
export function RuleLine({ rules }: { rules: RulesInfo }) {
  const whole = [rules.label, ...rules.line.map(({ text }) => text)].join(" · ");
  // Where the line is cut short, it is the ordinary rules that should go.
  const tags = [...rules.line].sort((a, b) => Number(b.differs) - Number(a.differs));
  return (
    <p class="rule-line" title={whole}>
      {rules.label}
      {tags.map(({ text, differs }) => (
        <Fragment key={text}> · {differs ? <mark>{text}</mark> : text}</Fragment>
      ))}
    </p>
  );
}
