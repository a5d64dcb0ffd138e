import { Icon } from "../ui/Icon";
import { remembered, useRemembered } from "../ui/remembered";
import { useFinished } from "./progress";
import "./newcomer.css";

export const experience = remembered("spades.experience", { hasPlayed: false });

/** On the first page, until a game has been started or a lesson finished. */
export function Newcomer() {
  const { hasPlayed } = useRemembered(experience);
  if (useFinished().length > 0 || hasPlayed) return null;
  return (
    <a class="button newcomer" href="/learn">
      <Icon name="help" />
      <span>
        New to Spades? <small>Learn at the table in ten minutes</small>
      </span>
      <Icon name="forward" />
    </a>
  );
}
