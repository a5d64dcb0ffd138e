import type { ClubCard } from "../net/messages";
import { classes } from "../ui/classes";
import { initialOf } from "../ui/format";
import { Icon } from "../ui/Icon";
import css from "./club-list.module.css";
import { cardLine } from "./words";

export function ClubList({ clubs }: { clubs: ClubCard[] }) {
  return (
    <ul class={`panel ${css.clubs}`} aria-label="Your clubs">
      {clubs.map((club) => (
        <li key={club.link}>
          <a href={`/clubs/${club.link}`}>
            <i aria-hidden="true">{initialOf(club.name)}</i>
            <span>
              <bdi>{club.name}</bdi>{" "}
              <small class={classes((club.table || club.here.length > 0) && css.lively)}>
                {cardLine(club)}
              </small>
            </span>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}
