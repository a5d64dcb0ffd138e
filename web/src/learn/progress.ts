import { remembered, useRemembered } from "../ui/remembered";

/** The names of the finished lessons, with spaces between. */
const progress = remembered("spades.lessons", { finished: "" });

const namesIn = (finished: string) => finished.split(" ").filter(Boolean);

export const useFinished = () => namesIn(useRemembered(progress).finished);

export function finish(name: string): void {
  progress.set({ finished: [...new Set([...namesIn(progress.get().finished), name])].join(" ") });
}
