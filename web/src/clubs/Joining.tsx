import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { call, oneAtATime } from "../net/api";
import type { ClubDoor } from "../net/messages";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { counted } from "../ui/format";
import { NameInput } from "../ui/NameInput";
import { Refusal } from "../ui/Refusal";
import { Screen } from "../ui/Screen";
import { Tile } from "../ui/Tile";
import { useAction } from "../ui/useAction";
import css from "./clubs.module.css";
import { Field, FormDialog } from "./FormDialog";

/** So that the name is saved before the others first see it. */
const inTurn = oneAtATime();

function OwnName() {
  const { value: me, reload } = useFetched("GET /api/me");
  const save = (name: string) =>
    inTurn(() => call("POST /api/me", { body: { name } })).then(reload);
  return <NameInput name={me?.name ?? ""} onSave={save} />;
}

/** For someone who has the link, and is no member. */
export function Door({ link, door, reload }: { link: string; door: ClubDoor; reload(): unknown }) {
  const [act, refusal] = useAction();
  const join = () => inTurn(() => call("POST /api/clubs/{link}/join", { link })).then(reload);
  return (
    <Screen title="Join a club">
      <div class="narrow-page stack">
        <section class={`cloth on-felt ${css.welcome}`}>
          <p>You are invited to</p>
          <h2>
            <bdi>{door.name}</bdi>
          </h2>
          <p>{counted(door.members, "member")}</p>
        </section>
        <section class="panel stack" aria-label="Joining">
          <OwnName />
          <Button kind="primary" onClick={() => act(join)}>
            Join the club
          </Button>
          <Refusal reason={refusal} />
          <p class="muted small">
            Members see your name, your results in the club, and when you are here. It is free, with
            no account, and you can leave at any time.
          </p>
        </section>
      </div>
    </Screen>
  );
}

export function StartClub({ rules }: { rules: string }) {
  const { route } = useLocation();
  const [asking, ask] = useState(false);
  async function start(field: (name: string) => string) {
    const body = { name: field("name"), rules };
    route(`/clubs/${(await inTurn(() => call("POST /api/clubs", { body }))).id}`);
  }
  return (
    <>
      <Tile
        icon="people"
        title="Start a club"
        note="One lasting link for a family, a workplace or a league"
        to={() => ask(true)}
      />
      {asking && (
        <FormDialog
          title="Start a club"
          done="Create club"
          onDone={start}
          onClose={() => ask(false)}
        >
          <Field label="Club name" name="name" placeholder="Friday Night Spades" autofocus />
          <div class={css.ownName}>
            <OwnName />
          </div>
        </FormDialog>
      )}
    </>
  );
}
