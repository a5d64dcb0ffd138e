import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { SettingsDialog } from "../ui/SettingsDialog";
import { Switch } from "../ui/Switch";
import { settings, useSettings } from "../ui/settings";
import { worded } from "../ui/worded";
import type { Extras } from "./extras";
import type { Frame } from "./pacer";
import { Scoresheet } from "./Scoresheet";
import type { Seating } from "./seating";
import { Trick } from "./Trick";
import css from "./table.module.css";
import type { Moves } from "./useMoves";

export type Opened =
  "menu" | "scoresheet" | "guide" | "settings" | "last trick" | "take back" | "leave" | null;

interface Props {
  opened: Opened;
  open(dialog: Opened): void;
  frame: Frame;
  seating: Seating;
  moves: Moves;
  extras: Extras;
}

export function TableDialogs(props: Props) {
  const { opened, open, frame, seating, moves, extras } = props;
  const close = () => open(null);
  switch (opened) {
    case "menu":
      return <Menu {...props} />;
    case "leave":
      return <Leave {...props} />;
    case "take back":
      return (
        <Confirm
          title="Take back your move?"
          no="Keep playing"
          yes="Take it back"
          onConfirm={moves.takeBack}
          onClose={close}
        >
          The whole game then becomes practice, and no longer counts in your record.
        </Confirm>
      );
    case "last trick":
      return <LastTrick {...props} />;
    case "guide":
      return extras.guide(frame.room.rules, close);
    case "settings":
      return <SettingsDialog onClose={close} />;
    case "scoresheet":
      return (
        <Dialog title="Scoresheet" onClose={close}>
          <Scoresheet sheet={frame.sheet} seating={seating} />
        </Dialog>
      );
    default:
      return null;
  }
}

function Menu({ open, frame, extras }: Props) {
  const { room, play } = frame;
  const { sound, cardCounter } = useSettings();
  const restarts = room.kind === "bots" && !room.rated;
  const mayLeave = room.you !== null && play.winner === null;
  return (
    <Dialog title="Menu" onClose={() => open(null)}>
      <div class="menu-grid">
        <Button icon="sheet" onClick={() => open("scoresheet")}>
          Scoresheet
        </Button>
        <Button icon="help" onClick={() => open("guide")}>
          How to play
        </Button>
        <Button icon="settings" onClick={() => open("settings")}>
          Settings
        </Button>
        {extras.menuItems?.(frame)}
        <a class="button" href="/">
          <Icon name="home" />
          Home
        </a>
        {mayLeave && !room.board && !room.tournament && !extras.staged && (
          <Button icon={restarts ? "plus" : "back"} onClick={() => open("leave")}>
            {restarts ? "New game" : room.rated ? "Give up" : "Leave the table"}
          </Button>
        )}
      </div>
      <Switch label="Sounds" checked={sound} onChange={(on) => settings.set({ sound: on })} />
      {room.hints && (
        <Switch
          label="Card counter"
          checked={cardCounter}
          onChange={(on) => settings.set({ cardCounter: on })}
        />
      )}
    </Dialog>
  );
}

function Leave({ open, frame: { room }, extras }: Props) {
  const bots = room.kind === "bots";
  return (
    <Confirm
      title={room.rated ? "Give up this game?" : bots ? "Start a new game?" : "Leave the table?"}
      no="Keep playing"
      yes={bots ? "End this game" : "Give up my seat"}
      onConfirm={() => extras.leave(room)}
      onClose={() => open(null)}
    >
      {room.rated && <b>It is rated, so this counts as a loss. </b>}
      {bots ? "This one ends here, unfinished." : "A bot takes your seat, and play goes on."}
    </Confirm>
  );
}

function LastTrick({ open, frame: { room, play }, seating }: Props) {
  const trick = play.last_trick;
  const leader = trick?.cards[0]?.seat;
  return (
    <Dialog title={worded("Last trick")} onClose={() => open(null)}>
      {trick && leader !== undefined ? (
        <div class={css.lastTrick}>
          <Trick {...trick} seating={seating} promoted={room.rules.promoted} />
          <p>
            {seating.name(leader)} led. <b>{seating.name(trick.winner)} took it.</b>
          </p>
        </div>
      ) : (
        <p class="muted">{worded("No trick has been played in this hand yet.")}</p>
      )}
    </Dialog>
  );
}
