import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import css from "./friends.module.css";
import { TableInvitation } from "./Invitation";
import { NameField } from "./NameField";
import { isRemoved } from "./news";
import { SeatMap } from "./SeatMap";
import { Spectators } from "./Spectators";
import { type SettingsProps, TableSettings } from "./TableSettings";

type Props = SettingsProps & { people: ComponentChildren };
type Opened = "players" | "join" | "unseated" | "removed" | null;

/** The waiting room's controls, during the game. It also offers a latecomer a bot's seat. */
export function PlayersTool({ connection, snapshot: shown, rules, people }: Props) {
  // Seats are not paced: what is offered here must be what the server has now.
  const snapshot = connection.snapshot ?? shown;
  const { room } = snapshot;
  const maySit = room.you === null && room.open_seats.length > 0;
  const removed = isRemoved(room);
  const [opened, open] = useState<Opened>(maySit ? "join" : null);
  const hadSeat = useRef(room.you !== null);
  const close = () => open(null);
  const props = { connection, snapshot, rules };

  useEffect(() => {
    const seated = room.you !== null;
    if (hadSeat.current !== seated) open(seated ? null : "unseated");
    hadSeat.current = seated;
    open((now) => (removed ? "removed" : now === "removed" ? null : now));
  }, [room.you, removed]);

  const watch = <Button onClick={close}>Just watch</Button>;
  return (
    <>
      <Tool icon={maySit ? "plus" : "people"} onClick={() => open(maySit ? "join" : "players")}>
        {maySit ? "Join" : "Players"}
      </Tool>
      {opened === "unseated" && (
        <Dialog title="You are now watching" actions={watch} onClose={close}>
          <p>Your seat has moved to another device, or been given up or freed by the host.</p>
        </Dialog>
      )}
      {opened === "removed" && (
        <Dialog
          title="The host has removed you"
          actions={
            <>
              {watch}
              <a class="button primary" href="/">
                Home
              </a>
            </>
          }
          onClose={close}
        >
          <p>You can watch this game, but cannot sit or use the chat.</p>
        </Dialog>
      )}
      {opened === "join" && (
        <Dialog title="Join this game" actions={watch} onClose={close}>
          <div class={`stack ${css.seatsAndName}`}>
            <SeatMap {...props} />
            <div class="stack">
              <p class="muted small">
                {maySit
                  ? "The game has begun. Take over a bot's seat, with its cards and its bid."
                  : "There is no seat for you just now."}
              </p>
              <NameField connection={connection} name={room.your_name} />
            </div>
          </div>
        </Dialog>
      )}
      {opened === "players" && <Players {...props} people={people} onClose={close} />}
    </>
  );
}

function Players({ people, onClose, ...props }: Props & { onClose(): void }) {
  const { room } = props.snapshot;
  const others = room.seats.some((who, seat) => who.occupant === "person" && seat !== room.you);
  return (
    <Dialog title="Players" onClose={onClose}>
      <div class={css.playersDialog}>
        <div class={`stack ${css.seatsAndName}`}>
          <SeatMap {...props} />
          <div class="stack">
            <p class="muted small">
              {room.you_host && others && room.status !== "over" && (
                <>Press a player to move or remove them.</>
              )}
            </p>
            <NameField connection={props.connection} name={room.your_name} />
          </div>
        </div>
        <Spectators {...props} />
        {people}
        <TableInvitation room={room} />
        <TableSettings {...props} />
      </div>
    </Dialog>
  );
}
