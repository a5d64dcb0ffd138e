import { Icon } from "../ui/Icon";
import "./learning-links.css";

/** The first page's ways to get better. */
export function LearningLinks() {
  return (
    <nav class="learning-links" aria-label="Learn">
      <a class="button" href="/learn">
        <Icon name="book" /> Lessons
      </a>
      <a class="button" href="/puzzles">
        <Icon name="cards" /> Puzzles
      </a>
      <a class="button" href="/ask">
        <Icon name="hint" /> Ask the coach
      </a>
    </nav>
  );
}
