import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import css from "./frame.module.css";
import { Icon } from "./Icon";
import { Wordmark } from "./Wordmark";

/** Each with the addresses that belong to it. */
const DESTINATIONS = [
  ["Play", "/", "spade", /^\/(match|people|scorepad|(tournaments|clubs)\b.*)?$/],
  ["Daily", "/daily", "calendar", /^\/(daily|challenge)\b/],
  ["Learn", "/learn", "book", /^\/(learn|puzzles|ask)\b/],
  ["You", "/me", "person", /^\/(me|record|review|replay|import|leaderboard|link|privacy)\b/],
] as const;

/** A game, a lesson, a puzzle, a game with real cards, a television and paper need the whole screen. */
const AT_A_TABLE = /^\/(t|learn|puzzles|scorepad)\/[^/]+$|^\/tournaments\/.+\/(tv|print)$/;

/** Keeps the four destinations in reach: below the page on a phone, above it on a wide screen. */
export function Frame({ children }: { children: ComponentChildren }) {
  const { path } = useLocation();
  const away = !AT_A_TABLE.test(path);
  return (
    <div class={away ? css.frame : undefined}>
      {away && (
        <nav class={css.bar} aria-label="Main">
          <Wordmark />
          {DESTINATIONS.map(([name, address, icon, within]) => (
            <a key={name} href={address} aria-current={within.test(path) ? "page" : undefined}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </nav>
      )}
      {children}
    </div>
  );
}
