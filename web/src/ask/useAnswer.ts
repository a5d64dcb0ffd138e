import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import type { AskAnswer } from "../net/messages";

const ASK_AGAIN = 2000;

type Answer = Partial<AskAnswer> & { error?: string };

/** The coach's answer to a query, asked again for as long as it is warming up or busy. */
export function useAnswer(query: string | null): Answer & { retry(): void } {
  const [answer, setAnswer] = useState<Answer & { query: string }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (query === null) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function ask(query: string) {
      const got = await request<AskAnswer>(`/api/ask?${query}`).catch(({ message }: Error) => ({
        error: message,
        waiting: null,
      }));
      if (!wanted) return;
      setAnswer({ query, ...got });
      if (got.waiting) timer = setTimeout(ask, ASK_AGAIN, query);
    }
    ask(query);
    return () => {
      wanted = false;
      clearTimeout(timer);
      setAnswer(undefined);
    };
  }, [query, tries]);
  return { ...(answer?.query === query && answer), retry: () => setTries(tries + 1) };
}
