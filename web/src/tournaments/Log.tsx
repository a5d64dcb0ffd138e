import { useState } from "preact/hooks";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { dayOf, isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import type { DialogProps } from "./useTournament";

const PAGE = 100;

export function Log({ tournament: { state }, onClose }: DialogProps) {
  return (
    <Dialog title="Who changed what" onClose={onClose}>
      <ol class="people-list">
        <Lines id={state.id} />
      </ol>
    </Dialog>
  );
}

function Lines({ id, before }: { id: string; before?: number }) {
  const given = { tournament_id: id, before };
  const { value: lines, error } = useFetched("GET /api/tournaments/{tournament_id}/log", given);
  const [more, showMore] = useState(false);
  return (
    <>
      {lines?.map(({ seq, at, by, text }) => (
        <li key={seq}>
          <span class="people-text">
            {text}
            <small>
              {by && `${isolated(by)} · `}
              {dayOf(at, true)}
            </small>
          </span>
        </li>
      ))}
      {error && (
        <li>
          <Refusal reason={error} />
        </li>
      )}
      {more ? (
        <Lines id={id} before={lines?.at(-1)?.seq} />
      ) : (
        lines?.length === PAGE && (
          <li>
            <Button onClick={() => showMore(true)}>Show earlier changes</Button>
          </li>
        )
      )}
    </>
  );
}
