import { useEffect } from "preact/hooks";
import { ErrorBoundary } from "preact-iso";
import { useFetched } from "../net/useFetched";
import { lazy } from "../ui/lazy";
import { remembered } from "../ui/remembered";

const ClubList = lazy(async () => (await import("./ClubList")).ClubList);
const lastShown = remembered("spades.clubs", { rows: 0 });
/** No notice tells that someone has begun to hide, or that a table has filled. */
const CHECK_EVERY = 30_000;

/** Someone in no club loads no more than this. */
export function YourClubs() {
  const { value, error } = useFetched("GET /api/clubs", undefined, {
    on: "clubs",
    every: (clubs) => clubs.length > 0 && CHECK_EVERY,
  });
  const rows = value?.length ?? (error ? 0 : lastShown.get().rows);
  useEffect(() => void (value && lastShown.set({ rows })), [value]);
  if (!rows) return null;
  // Their room is kept while they load, so that nothing below moves under a finger.
  return (
    <div style={{ minHeight: `${4 * rows}rem` }}>
      <ErrorBoundary>{value && <ClubList clubs={value} />}</ErrorBoundary>
    </div>
  );
}
