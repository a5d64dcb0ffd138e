import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { Invited } from "../people/Invited";
import { Frame } from "../ui/Frame";
import { lazy } from "../ui/lazy";
import { Problem } from "../ui/Screen";
import { LobbyPage } from "./LobbyPage";
import { TablePage } from "./TablePage";

/** A link to anything else, such as an export, is the server's to answer. */
const PAGE_ADDRESS = /^(?!\/api\/)/;

// A page that most visits never reach is fetched when first shown.
const Table = withId(TablePage);
const Review = withId(lazy(async () => (await import("./ReviewPage")).ReviewPage));
const Replay = withId(lazy(async () => (await import("./ReplayPage")).ReplayPage));
const Me = lazy(async () => (await import("./MePage")).MePage);
const Link = lazy(async () => (await import("./LinkPage")).LinkPage);
const People = lazy(async () => (await import("./PeoplePage")).PeoplePage);
const Club = withId(lazy(async () => (await import("./ClubPage")).ClubPage));
const Match = lazy(async () => (await import("./MatchPage")).MatchPage);
const Leaderboard = lazy(async () => (await import("./LeaderboardPage")).LeaderboardPage);
const Daily = withId(lazy(async () => (await import("./DailyPage")).DailyPage));
const BoardResults = lazy(async () => (await import("./BoardPage")).BoardPage);
const Learn = lazy(async () => (await import("./LearnPage")).LearnPage);
const Lesson = withId(lazy(async () => (await import("./LessonPage")).LessonPage));
const Puzzles = lazy(async () => (await import("./PuzzlesPage")).PuzzlesPage);
const PuzzleReplay = withId(
  lazy(async () => (await import("./PuzzleReplayPage")).PuzzleReplayPage),
);
const Ask = lazy(async () => (await import("./AskPage")).AskPage);
const Privacy = lazy(async () => (await import("./PrivacyPage")).PrivacyPage);
const Import = lazy(async () => (await import("./ImportPage")).ImportPage);
const Scorepads = lazy(async () => (await import("./ScorepadsPage")).ScorepadsPage);
const Scorepad = withId(lazy(async () => (await import("./ScorepadPage")).ScorepadPage));
const Tournaments = lazy(async () => (await import("./TournamentsPage")).TournamentsPage);
const NewTournament = lazy(async () => (await import("./NewTournamentPage")).NewTournamentPage);
const Tournament = withId(lazy(async () => (await import("./TournamentPage")).TournamentPage));
const Television = withId(lazy(async () => (await import("./TournamentRoom")).TelevisionPage));
const Print = withId(lazy(async () => (await import("./TournamentRoom")).PrintPage));

export function App() {
  return (
    <LocationProvider scope={PAGE_ADDRESS}>
      <Frame>
        <Pages />
      </Frame>
      <InvitedAnywhere />
    </LocationProvider>
  );
}

/** The first page has a place of its own for invitations. */
const InvitedAnywhere = () => (useLocation().path === "/" ? null : <Invited floating />);

/** Every address of the page. People keep these as links, so none may ever be removed. */
export function Pages() {
  const [loading, setLoading] = useState(false);
  const loaded = () => setLoading(false);
  return (
    <>
      <Router onLoadStart={() => setLoading(true)} onLoadEnd={loaded} onRouteChange={loaded}>
        <Route path="/" component={LobbyPage} />
        <Route path="/t/:id" component={Table} />
        <Route path="/me" component={Me} />
        <Route path="/link" component={Link} />
        <Route path="/seat" component={Link} />
        <Route path="/people" component={People} />
        <Route path="/clubs" component={Tournaments} />
        <Route path="/clubs/:id" component={Club} />
        <Route path="/match" component={Match} />
        <Route path="/leaderboard" component={Leaderboard} />
        <Route path="/review/:id" component={Review} />
        <Route path="/replay/:id" component={Replay} />
        <Route path="/record" component={Me} />
        <Route path="/import" component={Import} />
        <Route path="/daily" component={Daily} id="today" />
        <Route path="/daily/:id" component={Daily} />
        <Route path="/daily/:id/:number" component={Board} />
        <Route path="/challenge/:id" component={Daily} />
        <Route path="/challenge/:id/:number" component={Board} />
        <Route path="/learn" component={Learn} />
        <Route path="/learn/:id" component={Lesson} />
        <Route path="/puzzles/:id?" component={Puzzles} />
        <Route path="/puzzles/:id/replay" component={PuzzleReplay} />
        <Route path="/ask" component={Ask} />
        <Route path="/privacy" component={Privacy} />
        <Route path="/scorepad" component={Scorepads} />
        <Route path="/scorepad/:id" component={Scorepad} />
        <Route path="/tournaments" component={Tournaments} />
        <Route path="/tournaments/new" component={NewTournament} />
        <Route path="/tournaments/:id" component={Tournament} />
        <Route path="/tournaments/:id/tv" component={Television} />
        <Route path="/tournaments/:id/print" component={Print} />
        <Route default component={NotFound} />
      </Router>
      {loading && (
        <p class="toast" role="status">
          Loading…
        </p>
      )}
    </>
  );
}

/** Another id is another page, with none of this one's state. */
function withId(Page: ComponentType<{ id: string }>) {
  return ({ id = "" }: { id?: string }) =>
    /^[\w-]+$/.test(id) ? <Page key={id} id={id} /> : <NotFound />;
}

function Board({ id = "", number = "" }: { id?: string; number?: string }) {
  if (!/^[\w-]+$/.test(id) || !/^[1-5]$/.test(number)) return <NotFound />;
  return <BoardResults key={`${id} ${number}`} id={id} number={Number(number)} />;
}

function NotFound() {
  return <Problem title="Nothing here">There is no page at this address.</Problem>;
}
