import type { Privacy } from "../net/messages";
import { useFetched } from "../net/useFetched";
import { counted } from "../ui/format";
import { Loading, Problem, Screen } from "../ui/Screen";
import { SITE_NAME } from "../ui/site";
import css from "./privacy.module.css";

/** `/privacy`. What it says must stay true of store/schema.py, retention.py and erasure.py. */
export function PrivacyPage() {
  const { value: privacy, error } = useFetched("GET /api/privacy");
  if (error) return <Problem title="Privacy">{error}</Problem>;
  if (!privacy) return <Loading />;
  return (
    <Screen title="Privacy" back="/me">
      <div class={`${css.privacy} narrow-page stack`}>
        <p>
          {SITE_NAME} asks for no email address or password, shows no ads, and loads nothing from
          other sites. One cookie tells it that you are you. Your settings stay in your browser.
        </p>
        <section class="panel">
          <h2>What is kept</h2>
          <dl>
            {kept(privacy).map(([what, howLong]) => (
              <div key={what}>
                <dt>{what}</dt>
                <dd>{howLong}</dd>
              </div>
            ))}
          </dl>
        </section>
        <section class="panel">
          <h2>Who can see it</h2>
          <p>
            Anyone with a table’s link can see its players, its chat and its finished hands, and
            anyone with a scorepad’s link can read it. Your name, result and play on a daily deal or
            a challenge are shown to other players. You are on the leaderboard only if you choose to
            be.
          </p>
          <p>
            Anyone with a tournament’s link can see its names, its results and who changed what.
          </p>
          <p>
            Your people, and the members of your clubs, see whether you have a page open here,
            unless you hide it. Members also see each other’s names and results in the club. Nobody
            is told that you have asked for them, dropped them or blocked them.
          </p>
          <p>
            A notification travels through your browser’s maker, who can see when it is sent, but
            cannot read it.
          </p>
          <p>
            Whoever runs this server can read all that it stores. Their backups, and the logs of any
            web server in front of this one, may be kept for longer. At an address that ends in
            trycloudflare.com, Cloudflare can read what passes.
          </p>
        </section>
        <section class="panel">
          <h2>Take it, or erase it</h2>
          <p>
            Under <a href="/me">You</a>, you can download your data, or erase it at once. Games with
            other people stay theirs, with you as “Former player”. When this server is upgraded, it
            may keep a copy of what it held then for 7 more days.
          </p>
          {privacy.contact && (
            <p>
              Whoever runs this server can be reached at <Contact contact={privacy.contact} />.
            </p>
          )}
        </section>
      </div>
    </Screen>
  );
}

function kept({ chat_days, game_days, guest_days, unplayed_hours }: Privacy): [string, string][] {
  const [unplayed, erased] = [counted(unplayed_hours, "hour"), "Until you erase"];
  const games = game_days
    ? `Until ${counted(game_days, "day")} after the last move${game_days < 7 ? ", or a week if rated and unfinished" : ""}.`
    : `${erased} them.`;
  return [
    [
      "Your name and face",
      `${erased} them. Once nothing else of yours is kept, they go within ${counted(guest_days, "day")}.`,
    ],
    [
      "Games, with their reviews and shared hands",
      `${games} An unrated table where nobody has played goes after ${unplayed}.`,
    ],
    [
      "Scorepads, with the names on them",
      `${game_days ? `Until ${counted(game_days, "day")} after the last change` : "Until you delete them"}. One with nothing written on it goes after ${unplayed}. A tournament table’s has no names, and goes after ${counted(guest_days, "day")}.`,
    ],
    [
      "Tournaments: the names entered, the results, and the log of changes",
      `${game_days ? `Until ${counted(game_days, "day")} after the last change, or until` : "Until"} the organizer deletes one. Erasing takes your name out, and leaves the results. If someone else typed your name, claim it first, or ask them to change it.`,
    ],
    [
      "Chat",
      `${chat_days ? `For ${counted(chat_days, "day")}` : `${erased} it`}, and never for longer than its table.`,
    ],
    ["Your rating, rated results, and scores in daily deals and challenges", `${erased} them.`],
    [
      "Your linked devices: each one’s browser and system, and when it was last seen",
      "Until you sign it out.",
    ],
    [
      "A passkey’s public half and its device’s kind, and a hash of your recovery code",
      `${erased} or replace them.`,
    ],
    ["Your finished lessons, puzzle answers and rating, and named house rules", `${erased} them.`],
    [
      "Whom you have sat with, and your record together and against each other",
      `Until ${game_days ? `${counted(game_days, "day")} after your last game together, or until ` : ""}either of you erases their data.`,
    ],
    ["Whom you have asked for or dropped, and whether you hide", `${erased} or change it.`],
    [
      "Your clubs, when you joined them or that you were removed, and your results in them",
      `${erased} them, or the club is deleted. If you only leave, your results stay.`,
    ],
    [
      "A club’s name, rules, seasons and nights, with the time zone that each night was set in",
      "They are the club’s, and stay until its owner deletes it, its last member goes, or no member has opened it for 2 years.",
    ],
    ["Invitations to you and from you", "For 15 minutes."],
    [
      "If you turn on notifications: the address and keys that your browser gives for them",
      "Until you turn them off or sign that device out, or after 180 days without one.",
    ],
    ["People you have blocked", "Until you unblock them."],
    [
      "Reports by or about you, with the name at the time",
      "Until whoever runs this server dismisses them, or either player erases their data.",
    ],
    ["A table’s code, with nobody’s name", "Up to 2 hours after a player last had it on screen."],
    ["A tournament’s code, with nobody’s name", "Up to 30 days after it was last on screen."],
    ["A ban", "Until it is lifted, or you erase your data."],
    ["Imported games", "Until you remove them."],
    [
      "Your network address",
      `With each table that you open, to limit abuse, until it has been idle for ${unplayed}.`,
    ],
  ];
}

function Contact({ contact }: { contact: string }) {
  if (/^https?:\/\/\S+$/.test(contact)) return <a href={contact}>{contact}</a>;
  if (/^[^\s:@]+@\S+$/.test(contact)) return <a href={`mailto:${contact}`}>{contact}</a>;
  return <>{contact}</>;
}
