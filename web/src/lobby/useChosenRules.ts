import { useEffect, useRef, useState } from "preact/hooks";
import { BadRequest, describeRules } from "../net/api";
import type { RulesInfo } from "../net/messages";
import { remembered } from "../ui/remembered";

/** An empty level leaves the choice to the server. */
export const lastChoice = remembered("spades.choice", {
  rules: "standard",
  partner: "",
  opponents: "",
  rated: false,
});

/**
 * The rules of the next game: those of the link that led here, else the last ones chosen.
 * `text` changes at once. `rules` describes them when the server has answered, and until then
 * is `stale`.
 */
export function useChosenRules(linked: string | null, dropLink: () => void) {
  const [text, setText] = useState(linked ?? lastChoice.get().rules);
  const [described, setDescribed] = useState<{ text: string; rules: RulesInfo }>();
  const [linkProblem, setLinkProblem] = useState<string>();
  const latest = useRef<string>(undefined);

  /** Resolves to what went wrong. Rules that the server refuses give way to the next of `others`. */
  async function adopt(wanted: string, ...others: string[]): Promise<Error | undefined> {
    latest.current = wanted;
    setText(wanted);
    try {
      const rules = await describeRules(wanted);
      if (latest.current === wanted) setDescribed({ text: wanted, rules });
    } catch (problem) {
      const [next, ...rest] = others;
      if (problem instanceof BadRequest && latest.current === wanted && next) adopt(next, ...rest);
      return problem as Error;
    }
  }

  useEffect(() => {
    const own = lastChoice.get().rules;
    if (linked !== null) {
      adopt(linked, own, "standard").then((problem) => {
        if (problem instanceof BadRequest) setLinkProblem(problem.message);
      });
    } else if (latest.current !== own) adopt(own, "standard");
  }, [linked]);

  async function choose(chosen: string) {
    const before = described?.text ?? "standard";
    lastChoice.set({ rules: chosen });
    setLinkProblem(undefined);
    if (linked !== null) dropLink();
    const problem = await adopt(chosen, before);
    if (latest.current === before) lastChoice.set({ rules: before });
    return problem?.message;
  }

  return { text, rules: described?.rules, stale: described?.text !== text, linkProblem, choose };
}
