import type { ComponentChildren } from "preact";
import type { ClubInside } from "../net/messages";
import css from "./clubs.module.css";

export interface ClubProps {
  club: ClubInside;
  reload(): Promise<void>;
}

interface Props {
  title: string;
  /** Beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, action, children }: Props) {
  return (
    <section class={`panel ${css.part}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}
