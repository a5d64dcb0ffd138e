import type { ComponentChildren } from "preact";
import type { PlayState, RoomState } from "../net/messages";
import { classes } from "../ui/classes";
import { counted, figure } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { SuitMark } from "../ui/SuitMark";
import css from "./scores.module.css";
import type { Seating } from "./seating";
import { nearBagLimit, standing, totalBid } from "./standing";

interface Props {
  room: RoomState;
  play: PlayState;
  seating: Seating;
  onPress(): void;
}

export function Scores({ room, play, seating, onPress }: Props) {
  const limit = room.rules.bag_limit;
  return (
    <button
      type="button"
      class={classes(css.scores, seating.sides.length > 2 && css.solo)}
      onClick={onPress}
    >
      <span class="sr-only">Scores: </span>
      {seating.sides.map((index) => {
        const side = play.sides[index];
        if (!side) return null;
        const { text, tone } = standing(side, { room, play });
        const near = nearBagLimit(side, limit);
        const sets = side.sets_running ? "just set" : side.sets > 0 && counted(side.sets, "set");
        return (
          <span key={index} class={css.side} style={{ "--side": seating.sideColour(index) }}>
            <span class={css.sideTitle}>
              <Name class={css.sideName} name={seating.sideName(index)} />
              {sets && <b class={css.sideSets}> {sets}</b>}
            </span>{" "}
            <b class={css.sideScore}>{figure(side.score)}</b>{" "}
            <span class={classes(css.sideNeeds, tone)}>{text}</span>{" "}
            <span class={classes(css.sideBags, near && css.near)}>
              <Icon name={near ? "warning" : "bag"} />
              {side.bags}
              <span class={css.unit}> {side.bags === 1 ? "bag" : "bags"}</span>
              {near && <span class="sr-only">, near the limit of {limit}</span>}
            </span>{" "}
          </span>
        );
      })}
    </button>
  );
}

/** The hand's number, the bids' total and whether spades are broken. */
export function HandFacts(props: Pick<Props, "room" | "play"> & { children?: ComponentChildren }) {
  const { room, play, children } = props;
  const bid = totalBid(play);
  const { hands } = room.rules.fields;
  return (
    <p class={css.facts}>
      <span>
        {room.board ? `Deal ${room.board.number} of ${room.board.of}` : `Hand ${play.hand_number}`}
        {typeof hands === "number" && ` of ${hands}`}
      </span>
      <span>{play.bids_itself ? "Bids itself" : `${bid} of ${room.rules.tricks} bid`}</span>
      <span class={classes(play.spades_broken && css.broken)}>
        <SuitMark suit="S" /> <span class="sr-only">Spades </span>
        {play.spades_broken ? "Broken" : "Not broken"}
      </span>
      {room.practice && <span class={css.practice}>Practice</span>}
      {room.last_hand && <span class={css.last}>Last hand</span>}
      {children}
    </p>
  );
}
