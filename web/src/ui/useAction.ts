import { useRef, useState } from "preact/hooks";

export type Act = (work: () => Promise<unknown>) => Promise<void>;

/** Runs one request at a time, so a double tap acts once, and keeps the reason if it fails. */
export function useAction(): [act: Act, refusal: string | undefined] {
  const busy = useRef(false);
  const [refusal, setRefusal] = useState<string>();
  async function act(work: () => Promise<unknown>) {
    if (busy.current) return;
    busy.current = true;
    setRefusal(undefined);
    try {
      await work();
    } catch (problem) {
      setRefusal((problem as Error).message);
    }
    busy.current = false;
  }
  return [act, refusal];
}
