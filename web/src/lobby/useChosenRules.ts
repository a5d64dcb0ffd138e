import { useEffect, useState } from "preact/hooks";
import { describeRules } from "../net/api";
import type { RulesInfo } from "../net/messages";
import { remembered } from "../ui/remembered";

/** An empty level leaves the choice to the server. */
export const lastChoice = remembered("spades.choice", {
  rules: "standard",
  partner: "",
  opponents: "",
});

/** The rules of the next game: those of the link that led here, else the last ones chosen. */
export function useChosenRules(linked: string | null, dropLink: () => void) {
  const [rules, setRules] = useState<RulesInfo>();
  const [linkProblem, setLinkProblem] = useState<string>();

  useEffect(() => {
    let wanted = true;
    const own = () => describeRules(lastChoice.get().rules).catch(() => describeRules("standard"));
    const badLink = (problem: Error) => {
      setLinkProblem(problem.message);
      return own();
    };
    (linked === null ? own() : describeRules(linked).catch(badLink)).then(
      (described) => wanted && setRules(described),
      // The first page says so once, when its own request fails.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [linked]);

  function choose(chosen: RulesInfo) {
    setRules(chosen);
    setLinkProblem(undefined);
    lastChoice.set({ rules: chosen.text });
    if (linked !== null) dropLink();
  }

  return { rules, text: rules?.text ?? linked ?? lastChoice.get().rules, linkProblem, choose };
}
