import { usePolled } from "../net/useFetched";
import { inThrees } from "../ui/format";
import css from "./code.module.css";

/** Well within the two hours that a table's lasts. */
const RENEW_EVERY = 30 * 60_000;

export type AskForCode = () => Promise<{ code: string }>;

/** The number that leads here from the first page. It holds its place while it comes. */
export function ShortCode({ path, ask }: { path: string; ask: AskForCode }) {
  const { value } = usePolled(path, ask, { every: () => RENEW_EVERY, evenHidden: true });
  return <p class={css.code}>{value && inThrees(value.code)}</p>;
}
