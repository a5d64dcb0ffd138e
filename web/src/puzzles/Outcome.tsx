import { Explained } from "../ui/Explained";
import { Icon } from "../ui/Icon";
import type { Answered } from "./usePuzzle";

export function Outcome({ answered }: { answered: Answered }) {
  const { right, verdict, reason, figures } = answered;
  return (
    <p class="puzzle-outcome">
      <b class={right ? "puzzle-task good" : "puzzle-task bad"}>
        <Icon name={right ? "check" : "close"} /> {verdict}
      </b>{" "}
      <Explained text={reason} /> <span class="muted">{figures}</span>
    </p>
  );
}
