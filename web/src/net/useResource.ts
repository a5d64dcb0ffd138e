import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "./api";

export interface Resource<T> {
  value?: T;
  error?: string;
  /** Fetches it again. The old value stays on show meanwhile, and if that fails. */
  reload(): Promise<void>;
}

/** Like `useFetched`, for what the page itself goes on to change. */
export function useResource<T>(path: string): Resource<T> {
  const [answer, setAnswer] = useState<{ value?: T; error?: string }>({});
  const latest = useRef(0);
  async function reload() {
    const asked = ++latest.current;
    try {
      const value = await request<T>(path);
      if (asked === latest.current) setAnswer({ value });
    } catch (problem) {
      setAnswer(({ value }) => ({ value, error: (problem as Error).message }));
    }
  }
  useEffect(() => void reload(), [path]);
  return { ...answer, reload };
}

export const remove = (path: string) => request<null>(path, { method: "DELETE" });
