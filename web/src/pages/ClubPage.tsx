import { useEffect, useState } from "preact/hooks";
import { ClubTournaments } from "../clubs/ClubTournaments";
import { ClubMenu, InviteDialog } from "../clubs/Dialogs";
import { Gathering } from "../clubs/Gathering";
import { Door } from "../clubs/Joining";
import { Members } from "../clubs/Members";
import { Nights } from "../clubs/Nights";
import type { ClubProps } from "../clubs/Panel";
import { Season } from "../clubs/Season";
import { call, oneAtATime } from "../net/api";
import { replaceAddress } from "../net/place";
import { useFetched } from "../net/useFetched";
import { TableRules } from "../rules/TableRules";
import { Button } from "../ui/Button";
import { Loading, Problem, Screen } from "../ui/Screen";

/** No notice tells of what happens at its tables. */
const CHECK_EVERY = 10_000;
const inTurn = oneAtATime();

/** `/clubs/LINK`. */
export function ClubPage({ id: link }: { id: string }) {
  const { value, error, refused, reload } = useFetched(
    "GET /api/clubs/{link}",
    { link },
    { on: "clubs", every: ({ type }) => type === "inside" && CHECK_EVERY },
  );
  if (refused || (error && !value)) return <Problem title="Club">{error}</Problem>;
  if (!value) return <Loading />;
  if (value.type === "door") return <Door link={link} door={value} reload={reload} />;
  return <Inside club={value} reload={reload} trouble={error} />;
}

function Inside({ trouble, ...props }: ClubProps & { trouble?: string }) {
  const { club, reload } = props;
  const { link } = club;
  const [opened, open] = useState<"invite" | "menu">();
  const close = () => open(undefined);
  // People copy a link from the address bar, and an old one lets nobody in.
  useEffect(() => replaceAddress(`/clubs/${link}`), [link]);

  const changeRules = (rules: string) =>
    inTurn(() => call("POST /api/clubs/{link}", { link, body: { name: null, rules } }))
      .then(reload)
      .then(
        () => undefined,
        (problem: Error) => problem.message,
      );
  const actions = (
    <>
      <Button onClick={() => open("invite")}>Invite</Button>
      <Button
        kind="quiet"
        icon="settings"
        aria-label="Club settings"
        onClick={() => open("menu")}
      />
    </>
  );
  return (
    <Screen title={club.name} actions={actions}>
      {trouble && (
        <p class="caution" role="alert">
          {trouble}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <Gathering club={club} onInvite={() => open("invite")} />
          <Nights {...props} />
          <ClubTournaments club={club} />
        </div>
        <div class="stack">
          <Season {...props} />
          <Members {...props} />
          <section class="panel" aria-label="House rules">
            <TableRules rules={club.rules} onChange={club.you_own ? changeRules : undefined} />
          </section>
        </div>
      </div>
      {opened === "invite" && <InviteDialog {...props} onClose={close} />}
      {opened === "menu" && <ClubMenu {...props} onClose={close} />}
    </Screen>
  );
}
