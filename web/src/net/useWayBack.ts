import { useEffect, useState } from "preact/hooks";
import { call } from "./api";
import type { RoomState } from "./messages";

/** The page that a table belongs to. A club's is only for its members. */
export function useWayBack({ club, tournament }: RoomState) {
  const [link, setLink] = useState<string>();
  useEffect(() => {
    if (!club) return;
    call("GET /api/clubs").then(
      (own) => setLink(own.find((it) => it.link.startsWith(`${club}-`))?.link),
      () => {},
    );
  }, [club]);
  if (tournament) return { to: "tournament", href: `/tournaments/${tournament}` } as const;
  return club && link ? ({ to: "club", href: `/clubs/${link}` } as const) : undefined;
}
