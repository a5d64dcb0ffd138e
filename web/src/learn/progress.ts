import { remembered, useRemembered } from "../ui/remembered";

/** The names of the finished lessons. */
const progress = remembered("spades.lessons", { finished: [] as string[] });

export const useFinished = () => useRemembered(progress).finished;

export function finish(name: string): void {
  progress.set({ finished: [...new Set([...progress.get().finished, name])] });
}
