import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import type { RoomState } from "../net/messages";
import { useCommands } from "../net/useCommands";
import { useWayBack } from "../net/useWayBack";
import { Button } from "../ui/Button";
import { counted, isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Refusal";
import { useTitle } from "../ui/Screen";
import { TableInvitation } from "./Invitation";
import { NameField } from "./NameField";
import { isRemoved } from "./news";
import { SeatMap } from "./SeatMap";
import { Spectators } from "./Spectators";
import { type SettingsProps, TableSettings } from "./TableSettings";
import css from "./waiting.module.css";

interface Props extends SettingsProps {
  chat: ComponentChildren;
  people: ComponentChildren;
  changeDevice: ComponentChildren;
  notifications: ComponentChildren;
  /** In place of the invitation, at a table whose seats a tournament has given out. */
  tournament?: ComponentChildren;
}

/** A table of friends, until its game starts. */
export function WaitingRoom({
  chat,
  people,
  changeDevice,
  notifications,
  tournament,
  ...props
}: Props) {
  const { route } = useLocation();
  const { connection, snapshot } = props;
  const { room } = snapshot;
  const [send, refusal] = useCommands(connection);
  const back = useWayBack(room);
  useTitle("Waiting to start");

  async function leave() {
    if (await send({ type: "leave" })) route(back?.href ?? "/");
  }

  return (
    <main class={css.room}>
      <div class={css.gathering}>
        <header class="on-felt">
          <a
            class="button quiet icon-only"
            href={back?.href ?? "/"}
            aria-label={back ? `Back to the ${back.to}` : "Home"}
          >
            <Icon name="back" />
          </a>
          <h1>
            {room.you !== null ? "Your table" : room.open_seats.length ? "Pick a seat" : "Watching"}
          </h1>
          {chat}
        </header>
        <div class={`${css.gatheringSeats} on-felt`}>
          <SeatMap {...props} />
          {!tournament && <NameField connection={connection} name={room.your_name} />}
        </div>
      </div>
      <div class={`${css.preparations} stack`}>
        {tournament || (
          <>
            {people}
            <section class="panel" aria-label="Invitation">
              <TableInvitation room={room} />
            </section>
          </>
        )}
        <section class="panel" aria-label="The game">
          <TableSettings {...props} />
        </section>
        {room.you !== null && notifications}
        <Spectators {...props} />
        {room.you !== null && !tournament && (
          <div class={css.waysOut}>
            {changeDevice}
            <Button kind="quiet" icon="back" onClick={leave}>
              Leave the table
            </Button>
          </div>
        )}
      </div>
      <footer>
        <div>
          <p role="status">
            {outlook(room)}
            {room.spectators > 0 && room.you !== null && ` ${room.spectators} more watching.`}
          </p>
          <Refusal reason={refusal} />
        </div>
        {room.you_host && (
          <Button kind="primary" onClick={() => send({ type: "start" })}>
            Start game
          </Button>
        )}
      </footer>
    </main>
  );
}

/** What everyone is waiting for. */
function outlook(room: RoomState): string {
  const { seats, you, you_host, open_seats } = room;
  const free = seats.filter(({ occupant }) => occupant === "nobody").length;
  const away = seats.filter((who) => who.away).length;
  const host = seats.find((who) => who.host);
  if (room.tournament) return "The game starts by itself, once everyone is here.";
  if (you === null && open_seats.length) return "Pick a seat to play, or stay and watch.";
  if (you === null) {
    return `${isRemoved(room) ? "The host has removed you" : "Every seat is taken"}, but you can watch.`;
  }
  if (!you_host) return `Waiting for ${isolated(host?.name ?? "the host")} to start the game.`;
  if (away) return `${counted(away, "player")} ${away === 1 ? "is" : "are"} not here.`;
  if (!free) return "Everyone is here.";
  return free === 1 ? "A bot will take the free seat." : `Bots will take the ${free} free seats.`;
}
