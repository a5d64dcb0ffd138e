import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../net/api";
import type { ClubMember, MemberChange } from "../net/messages";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { classes } from "../ui/classes";
import { Face } from "../ui/Face";
import { isolated } from "../ui/format";
import { Name } from "../ui/Name";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./clubs.module.css";
import { type ClubProps, Panel } from "./Panel";

const AT_FIRST = 12;
const QUESTIONS = {
  remove: [
    "Remove NAME?",
    "Remove",
    "They leave the standings, and cannot join again until you allow it. They could still come as someone new, unless you also change the link.",
  ],
  hand_on: [
    "Make NAME the owner?",
    "Make owner",
    "You stay a member. Only they can then change the club, or hand it back.",
  ],
} as const;

export function Members({ club: { link, members, removed, you_own }, reload }: ClubProps) {
  const [wanted, manage] = useState(false);
  const [all, showAll] = useState(false);
  const [asked, ask] = useState<[ClubMember, keyof typeof QUESTIONS]>();
  const [act, refusal] = useAction();
  const managing = wanted && you_own;
  const listed = members.filter(({ blocked }) => managing || !blocked);
  const shown = all || managing ? listed : listed.slice(0, AT_FIRST);
  const change = ({ id: person }: ClubMember, change: MemberChange["change"]) =>
    call("POST /api/clubs/{link}/members/{person}", { link, person, body: { change } }).then(
      reload,
    );
  const button = you_own && (managing || members.length + removed.length > 1) && (
    <Button kind="quiet" onClick={() => manage(!managing)}>
      {managing ? "Done" : "Manage"}
    </Button>
  );
  return (
    <Panel title="Members" action={button}>
      <ul class={managing ? "people-list" : css.members}>
        {shown.map((member) => (
          <Row key={member.id} member={member}>
            {managing && !member.you && (
              <>
                <Button
                  icon="crown"
                  aria-label={`Make ${member.name} the owner`}
                  onClick={() => ask([member, "hand_on"])}
                />
                <Button
                  aria-label={`Remove ${member.name}`}
                  onClick={() => ask([member, "remove"])}
                >
                  Remove
                </Button>
              </>
            )}
          </Row>
        ))}
        {managing &&
          removed.map((member) => (
            <Row key={member.id} member={member} removed>
              <Button
                aria-label={`Allow ${member.name} back`}
                onClick={() => act(() => change(member, "allow_back"))}
              >
                Allow back
              </Button>
            </Row>
          ))}
      </ul>
      <Refusal reason={refusal} />
      {shown.length < listed.length && (
        <Button onClick={() => showAll(true)}>Show all {listed.length}</Button>
      )}
      {asked && (
        <Confirm
          title={QUESTIONS[asked[1]][0].replace("NAME", () => isolated(asked[0].name))}
          yes={QUESTIONS[asked[1]][1]}
          onConfirm={() => change(...asked)}
          onClose={() => ask(undefined)}
        >
          {QUESTIONS[asked[1]][2]}
        </Confirm>
      )}
    </Panel>
  );
}

function Row(props: { member: ClubMember; removed?: boolean; children: ComponentChildren }) {
  const { name, face, here, you, owner, blocked } = props.member;
  const notes = {
    You: you,
    Here: here && !you,
    Owner: owner,
    Blocked: blocked,
    Removed: props.removed,
  };
  return (
    <li>
      <span class={classes(css.portrait, here && css.here)}>
        <Face face={face} name={name} />
      </span>
      <span class={css.who}>
        <Name name={name} />{" "}
        <small>
          {Object.entries(notes)
            .flatMap(([note, holds]) => (holds ? [note] : []))
            .join(" · ")}
        </small>
      </span>
      {props.children}
    </li>
  );
}
