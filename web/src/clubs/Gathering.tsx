import { useLocation } from "preact-iso";
import { call } from "../net/api";
import type { ClubInside, ClubTable } from "../net/messages";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./clubs.module.css";
import { seatsLine, tableLine, whoIs } from "./words";

const MOST_FACES = 7;

/** Who is here, the one button that seats whoever comes, and the other tables in play. */
export function Gathering({ club, onInvite }: { club: ClubInside; onInvite(): void }) {
  const { route } = useLocation();
  const [act, refusal] = useAction();
  const { link, tables, members } = club;
  const lead = tables.slice(0, 1).find(({ yours, free_seats }) => yours || free_seats);
  const others = tables.filter((table) => table !== lead);
  const pictured = lead
    ? [
        ...members.filter(({ you }) => you && lead.yours),
        ...lead.names.map((name, place) => ({ name, face: lead.faces[place] ?? null })),
      ]
    : members.filter(({ here, you }) => here || you);
  const [heading, note] = outlook(club, lead);
  const sit = (new_game: boolean) =>
    act(async () => {
      const { id } = await call("POST /api/clubs/{link}/tables", { link, body: { new_game } });
      route(`/t/${id}`);
    });
  // The press does what the button said: only a game that was on show is joined in the middle.
  const begun = Boolean(lead?.hand_number);
  const empty = members.length === 1 && !lead;
  return (
    <section class={`cloth on-felt stack ${css.gathering}`} aria-label="Play">
      <div class={css.faces}>
        {pictured.slice(0, MOST_FACES).map(({ face, name }, place) => (
          <Face key={place} face={face} name={name} />
        ))}
        {Array.from({ length: lead?.free_seats ?? 0 }, (_, seat) => (
          <i key={`free ${seat}`} />
        ))}
      </div>
      <div role="status">
        <h2>{heading}</h2>
        <p class="muted">{note}</p>
      </div>
      <div class="stack" data-occasion={begun}>
        {empty && (
          <Button kind="primary" class="loud" onClick={onInvite}>
            Send the club’s link
          </Button>
        )}
        <Button
          key={empty}
          kind={empty ? "plain" : "primary"}
          class={empty ? undefined : "loud"}
          onClick={() => sit(!begun)}
        >
          {!lead ? "Open a table" : lead.yours ? "Back to your table" : "Take a seat"}
        </Button>
        {begun && <Button onClick={() => sit(true)}>Open another table</Button>}
      </div>
      <Refusal reason={refusal} />
      {others.length > 0 && (
        <ul class={`item-list ${css.tables}`} aria-label="Tables">
          {others.map((table) => (
            <li key={table.id}>
              <a href={`/t/${table.id}`}>
                <span class="item-text">
                  {tableLine(table)} <small>{seatsLine(table)}</small>
                </span>
                <b>{table.yours ? "Back" : table.free_seats ? "Join" : "Watch"}</b>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function outlook({ members, hiding }: ClubInside, lead?: ClubTable): [string, string] {
  if (lead) return [tableLine(lead), lead.yours ? "Your seat is kept." : seatsLine(lead)];
  const next = "Whoever comes is led to your table.";
  const names = members.filter(({ here, you }) => here && !you).map(({ name }) => name);
  if (names.length) return [`${whoIs(names)} here`, next];
  if (members.length === 1) return ["Your club is open", "Send its link to everyone who plays."];
  return ["Pull up a chair", hiding ? "While you hide, you can’t see who is here." : next];
}
