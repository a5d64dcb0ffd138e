import { useEffect } from "preact/hooks";
import { ErrorBoundary, useLocation } from "preact-iso";
import type { DealLog } from "../deals/dealLog";
import { useDealLog } from "../deals/useDealLog";
import { createTable, showSignedOut } from "../net/api";
import type { Connection } from "../net/connection";
import type { RoomState } from "../net/messages";
import { OFFLINE } from "../net/place";
import { useConnection } from "../net/useConnection";
import { useWayBack } from "../net/useWayBack";
import { ReviewLink } from "../review/ReviewLink";
import { HowToPlay } from "../rules/HowToPlay";
import { RuleLine } from "../rules/RuleLine";
import type { Extras } from "../table/extras";
import { Table } from "../table/Table";
import { Button } from "../ui/Button";
import { preloadCardArt } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { PlayOffline } from "../ui/PlayOffline";
import { DeadEnd, Loading, Problem, Screen } from "../ui/Screen";
import { seatsFrom } from "../ui/seats";

const DealCheck = lazy(async () => (await import("../deals/DealCheck")).DealCheck);
const DealCheckItem = lazy(async () => (await import("../deals/DealCheck")).DealCheckItem);
const BoardTable = lazy(async () => (await import("./BoardTable")).BoardTable);
// One file, so that a game starts with nothing more to fetch than its waiting room needed.
const withFriends = () => import("./withFriends");
const Waiting = lazy(async () => (await withFriends()).Waiting);
const FriendsTools = lazy(async () => (await withFriends()).FriendsTools);
const TableNews = lazy(async () => (await withFriends()).TableNews);
const Speech = lazy(async () => (await withFriends()).Speech);
const Reactions = lazy(async () => (await withFriends()).Reactions);
const BlockOrReport = lazy(async () => (await withFriends()).BlockOrReport);
const AddPeople = lazy(async () => (await withFriends()).AddPeople);
const ChangeDevice = lazy(async () => (await import("../players/LinkDialog")).ChangeDevice);
const TableClock = lazy(async () => (await import("../tournaments/Banner")).TableClock);
const GameRating = lazy(async () => (await import("../ratings/GameRating")).GameRating);

/** `/t/ID`: a table at any time of its life. */
export function TablePage({ id }: { id: string }) {
  const connection = useConnection(id);
  const extras = useExtras(connection, useDealLog(connection, id));
  const { snapshot, goodbye } = connection;
  useEffect(preloadCardArt, []);

  useEffect(() => void (goodbye?.cause === "signed_out" && showSignedOut()), [goodbye]);

  if (goodbye?.cause === "no_table") return <Problem title="No table">{goodbye.reason}</Problem>;
  if (goodbye?.cause === "banned") return <Problem title="Banned">{goodbye.reason}</Problem>;
  if (goodbye) {
    return (
      <Screen title="Disconnected">
        <p role="alert">{goodbye.reason}</p>
        <p>
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </p>
      </Screen>
    );
  }
  if (!snapshot) return <Loading>Finding your table…</Loading>;
  const { status, kind, board } = snapshot.room;
  if (status === "abandoned") return <Ended room={snapshot.room} />;
  return (
    <>
      {status === "waiting" && kind === "friends" ? (
        <Waiting connection={connection} snapshot={snapshot} />
      ) : board ? (
        <BoardTable connection={connection} snapshot={snapshot} extras={extras} board={board} />
      ) : (
        <Table connection={connection} snapshot={snapshot} extras={extras} />
      )}
      {kind === "friends" && (
        <ErrorBoundary>
          <TableNews connection={connection} snapshot={snapshot} />
        </ErrorBoundary>
      )}
      <div role="status">
        {!connection.online && (
          <p class="toast">
            Reconnecting… <PlayOffline kind="link" />
          </p>
        )}
      </div>
    </>
  );
}

function Ended({ room }: { room: RoomState }) {
  const { closed, tournament } = room;
  const why = closed
    ? "This server's owner closed this table. The game counts for nobody."
    : tournament
      ? "This table has closed. The tournament’s page says what comes next."
      : "This game was left before its end.";
  return (
    <Screen title="Game ended">
      <DeadEnd reason={why}>
        <a class="button primary" href={tournament ? `/tournaments/${tournament}` : "/"}>
          {tournament ? "Back to the tournament" : "Go to the home page"}
        </a>
      </DeadEnd>
      <InTournament room={room} />
      <RatingChange room={room} />
    </Screen>
  );
}

function InTournament({ room: { tournament, status, last_hand } }: { room: RoomState }) {
  const playing = status === "playing" && !last_hand;
  return (
    <ErrorBoundary>{tournament && <TableClock id={tournament} playing={playing} />}</ErrorBoundary>
  );
}

function WayBack({ room }: { room: RoomState }) {
  const back = useWayBack(room);
  return back ? (
    <a class="button" href={back.href}>
      <Icon name={back.to === "club" ? "people" : "trophy"} />
      The {back.to}
    </a>
  ) : null;
}

function RatingChange({ room }: { room: RoomState }) {
  return <ErrorBoundary>{room.rated && <GameRating tableId={room.id} />}</ErrorBoundary>;
}

/** A boundary around each part that is fetched on demand keeps the table from waiting for it. */
function useExtras(connection: Connection, log: DealLog): Extras {
  const { route } = useLocation();
  const friends = connection.snapshot?.room.kind === "friends";
  return {
    ruleLine: (rules) => <RuleLine rules={rules} rated={connection.snapshot?.room.rated} />,
    guide: (rules, onClose) => <HowToPlay rules={rules} onClose={onClose} />,
    facts: ({ room }) => <InTournament room={room} />,
    tools: (snapshot) =>
      friends && (
        <ErrorBoundary>
          <FriendsTools connection={connection} snapshot={snapshot} />
        </ErrorBoundary>
      ),
    reactions: (snapshot) =>
      friends &&
      snapshot.room.you !== null && (
        <ErrorBoundary>
          <Reactions connection={connection} snapshot={snapshot} />
        </ErrorBoundary>
      ),
    atSeat: (snapshot, seat) =>
      friends && (
        <ErrorBoundary>
          <Speech connection={connection} snapshot={snapshot} seat={seat} />
        </ErrorBoundary>
      ),
    // With no server there is nobody's deal to check, and no other device to move to.
    menuItems: (snapshot) =>
      !OFFLINE && (
        <ErrorBoundary>
          <WayBack room={snapshot.room} />
          <DealCheckItem log={log} snapshot={snapshot} />
          <ChangeDevice room={snapshot.room} />
          {friends && <AddPeople tableId={snapshot.room.id} />}
          {friends && <BlockOrReport room={snapshot.room} />}
        </ErrorBoundary>
      ),
    afterHand: (snapshot) => (
      <>
        <ReviewLink snapshot={snapshot} />
        <ErrorBoundary>{!OFFLINE && <DealCheck log={log} snapshot={snapshot} />}</ErrorBoundary>
      </>
    ),
    afterGame: ({ room }) => (
      <>
        <RatingChange room={room} />
        <ErrorBoundary>{friends && <AddPeople tableId={room.id} />}</ErrorBoundary>
      </>
    ),
    async leave(room) {
      // This page then shows what it cost.
      if (room.rated && !friends) return void (await connection.send({ type: "leave" }));
      // The new table comes first: if it cannot be made, this game is still there.
      const next = friends ? "/" : await anotherLike(room);
      await connection.send({ type: "leave" });
      route(next, true);
    },
    goToTable: (id) => route(`/t/${id}`),
  };
}

function anotherLike({ rules, seats, you }: RoomState): Promise<string> {
  const [, left, opposite] = seatsFrom(you ?? 0, seats).map((seat) => seats[seat]?.level);
  return createTable({ kind: "bots", rules: rules.text, partner: opposite, opponents: left });
}
