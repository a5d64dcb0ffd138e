import { useEffect, useRef, useState } from "preact/hooks";
import type { TableProps } from "../net/connection";
import type { RoomState, SeatInfo } from "../net/messages";
import { useCommands } from "../net/useCommands";
import { classes } from "../ui/classes";
import { Face } from "../ui/Face";
import { isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { Refusal } from "../ui/Refusal";
import { faceOf, layoutOf, SIDE_COLOURS, seatsFrom } from "../ui/seats";
import { ManageSeat } from "./ManageSeat";
import css from "./seats.module.css";

/** The seats around a small table. Anyone can take a free one; the host can manage the rest. */
export function SeatMap({ connection, snapshot }: TableProps) {
  const { room, play } = snapshot;
  const [send, refusal] = useCommands(connection);
  const [managed, manage] = useState<number | null>(null);
  const { names, places, south } = layoutOf(room.seats);
  // As at the game itself, once there is one. Before that a change of seat should look like one.
  const bottom = room.status === "waiting" ? south : (room.you ?? south);
  const chairs = useRef<HTMLUListElement>(null);
  const mayManage = (seat: number) =>
    room.you_host &&
    room.status !== "over" &&
    room.seats[seat]?.occupant === "person" &&
    seat !== room.you;
  const managing = managed !== null && mayManage(managed);
  useEffect(() => {
    if (!managing) manage(null);
  }, [managing]);

  async function sit(seat: number) {
    // The button that was pressed is gone, and would take the focus with it.
    if (await send({ type: "sit", seat })) {
      chairs.current?.querySelectorAll("li")[seat]?.focus({ preventScroll: true });
    }
  }

  return (
    <>
      <div class={`${css.seatMap} on-felt`}>
        <p class={css.seatMapCloth}>
          {room.rules.partnerships ? "Partners sit opposite" : "No partners"}
        </p>
        <ul ref={chairs} aria-label="Seats">
          {room.seats.map((who, seat) => {
            const steps = seatsFrom(bottom, room.seats).indexOf(seat);
            const open = room.open_seats.includes(seat);
            const manageable = mayManage(seat);
            const press = open ? () => sit(seat) : manageable ? () => manage(seat) : undefined;
            const Chair = press ? "button" : "div";
            return (
              <li
                key={names[seat]}
                tabIndex={-1}
                style={{
                  gridArea: places[steps],
                  "--side": SIDE_COLOURS[steps % room.rules.sides],
                }}
              >
                <Chair
                  type={press && "button"}
                  class={classes(
                    css.chair,
                    who.occupant === "nobody" && css.nobody,
                    open && css.open,
                    who.away && css.absent,
                  )}
                  onClick={press}
                >
                  <Occupant who={who} seat={seat} room={room} manageable={manageable} />
                </Chair>
              </li>
            );
          })}
        </ul>
      </div>
      <Refusal reason={refusal} />
      {managing && (
        <ManageSeat {...{ connection, room, play }} seat={managed} onClose={() => manage(null)} />
      )}
    </>
  );
}

interface OccupantProps {
  who: SeatInfo;
  seat: number;
  room: RoomState;
  manageable: boolean;
}

function Occupant({ who, seat, room, manageable }: OccupantProps) {
  const open = room.open_seats.includes(seat);
  const across = who.partner;
  const partner = across === null ? undefined : room.seats[across];
  const person = who.occupant === "person";
  // Moving to the seat opposite your own leaves that one empty.
  const joins = partner?.occupant === "person" && across !== room.you;
  const empty = room.tournament ? "Reserved" : "Free";
  return (
    <>
      <span class={css.face} aria-hidden="true">
        {who.occupant === "nobody" ? (
          <Icon name={room.tournament ? "person" : "plus"} />
        ) : (
          <Face face={faceOf(who)} name={who.name} />
        )}
        {(manageable || who.host) && (
          <span class={classes(css.pin, who.host && css.host)}>
            <Icon name={who.host ? "crown" : "settings"} />
          </span>
        )}
      </span>
      {manageable && <span class="sr-only">Move or remove </span>}
      <b>{open ? "Sit here" : who.occupant === "nobody" ? empty : <Name name={who.name} />}</b>{" "}
      <small>
        {open && joins ? (
          <>
            with <Name name={partner.name} />
          </>
        ) : (
          (person || !room.tournament) && standing(who, seat === room.you)
        )}
      </small>
      <span class="sr-only">
        {` (${layoutOf(room.seats).names[seat]}`}
        {person && partner?.occupant === "person" && `, partner of ${isolated(partner.name)}`})
      </span>
    </>
  );
}

function standing(who: SeatInfo, yours: boolean): string {
  if (who.occupant === "nobody") return "or a bot will";
  if (who.occupant === "bot") return `${who.level} bot`;
  const absence = who.stand_in ? "bot stands in" : who.away && "away";
  return [yours && "you", who.host && "host", absence].filter(Boolean).join(" · ");
}
