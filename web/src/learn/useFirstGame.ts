import { useLocation } from "preact-iso";
import { createTable } from "../net/api";
import { useAction } from "../ui/useAction";

/** A short real game against the gentlest opponents. */
export function useFirstGame(rules: string | undefined) {
  const { route } = useLocation();
  const [act, refusal] = useAction();
  const start = async () =>
    route(await createTable({ kind: "bots", rules, opponents: "beginner" }));
  return { play: () => act(start), refusal };
}
