import { figure } from "./format";

/** A provisional rating has a question mark, as in chess. */
export function Rating({ value, provisional }: { value: number; provisional: boolean }) {
  return (
    <>
      {figure(value)}
      {provisional && (
        <span role="img" aria-label=", provisional" title="Provisional">
          ?
        </span>
      )}
    </>
  );
}
