import { useMemo, useState } from "preact/hooks";
import { request, useFetched } from "../net/api";
import { answerIn, LocalConnection, WRONG_CARD_STAYS } from "../net/localConnection";
import type { Question, Solution } from "../net/messages";
import { questionOf } from "./addresses";
import { afterAnswer, progress } from "./progress";

export interface Answered extends Solution {
  /** In the player's rating. */
  change: number;
}

/** One puzzle, and its one answer. */
export function usePuzzle(id: string, onAnswer: (right: boolean) => void) {
  const { value: question, error } = useFetched<Question>(questionOf(id));
  const [answered, setAnswered] = useState<Answered>();
  const connection = useMemo(() => {
    if (!question) return undefined;
    const table: LocalConnection = new LocalConnection(question.table, async (command) => {
      const given = answerIn(command);
      if (!given) return;
      const solution = await request<Solution>(`${questionOf(id)}/answers/${given}`);
      onAnswer(solution.right);
      if (!solution.right) await new Promise((done) => setTimeout(done, WRONG_CARD_STAYS));
      const before = progress.get();
      const rated = { id, rating: question.rating };
      progress.set(afterAnswer(before, rated, solution.right, Date.now()));
      table.show(solution.frames);
      setAnswered({ ...solution, change: progress.get().rating - before.rating });
    });
    return table;
  }, [question]);
  return { question, connection, answered, error };
}
