import { useLayoutEffect, useRef } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { ChatLine } from "../net/messages";
import { remembered } from "../ui/remembered";

const SPEAKERS_KEPT = 200;

/** Whom this browser would rather not hear. Nobody is told. */
export const muting = remembered("spades.muted", { everyone: false, speakers: [] as string[] });

export function setMuted(speaker: string, muted: boolean): void {
  const others = muting.get().speakers.filter((other) => other !== speaker);
  muting.set({ speakers: muted ? [...others, speaker].slice(-SPEAKERS_KEPT) : others });
}

export function isAudible({ yours, speaker }: ChatLine): boolean {
  const { everyone, speakers } = muting.get();
  return yours || !(everyone || speakers.includes(speaker));
}

/** Calls `heard` once for each line said from now on, unless its speaker is muted. */
export function useNewLines(connection: Connection, heard: (line: ChatLine) => void): void {
  const listener = useRef(heard);
  listener.current = heard;
  useLayoutEffect(() => {
    // Lines are told apart by id, as the server also sends old ones again, after a change of name.
    const latestId = () => (connection.chatKnown ? (connection.chat.at(-1)?.id ?? 0) : Infinity);
    let known = latestId();
    return connection.subscribe(() => {
      for (const line of connection.chat) {
        if (line.id > known && isAudible(line)) listener.current(line);
      }
      known = latestId();
    });
  }, [connection]);
}
