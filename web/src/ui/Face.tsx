import { initialOf } from "./format";
import "./face.css";

/** The face that a player chose, or else their initial. It is decoration beside their name. */
export function Face({ face, name }: { face: string | null; name: string }) {
  return (
    <span class="player-face" aria-hidden="true">
      {face ? <img src={`/faces/${face}.svg`} alt="" /> : initialOf(name)}
    </span>
  );
}
