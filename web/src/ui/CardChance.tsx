import { classes } from "./classes";
import "./card-chance.css";

interface Props {
  /** Already a whole percent. */
  chance: number;
  /** A trick is a danger, and not a hope. */
  nil: boolean;
  id?: string;
}

/** A mark on a card: how often it wins a trick. */
export function CardChance({ chance, nil, id }: Props) {
  const tone = nil ? chance >= 0.03 && "danger" : chance >= 0.6 ? "good" : chance >= 0.3 && "fair";
  return (
    <span id={id} class={classes("card-chance", tone && `is-${tone}`)}>
      <span class="sr-only">{nil ? "breaks the nil in " : "wins a trick in "}</span>
      {Math.round(chance * 100)}
      <small>%</small>
      <span class="sr-only"> of deals</span>
    </span>
  );
}
