// Written by scripts/write_message_types.py: edit the Python instead.

export const PROTOCOL = "2ec79dda9bcd";
export const LEVELS = ["beginner", "casual", "strong", "expert"] as const;
export type Level = (typeof LEVELS)[number];
export const FACES = ["fox", "owl", "cat", "dog", "bear", "panda", "frog", "rabbit", "penguin", "lion", "pig", "koala"] as const;
export const REACTIONS = ["\ud83d\udc4f", "\ud83d\ude02", "\ud83d\ude2e"] as const;
export const COURTESIES = ["Nice one!", "Sorry!", "Thanks", "Hello!", "Good luck", "One moment", "Good game"] as const;
export const BOASTS = ["Too easy!", "Just warming up", "That's how it's done", "Rise and fly!", "Run it back!"] as const;

export type ClientMessage =
  | SendBid
  | SendPass
  | SendPlay
  | SendDraw
  | SendThrowIn
  | SendClaim
  | SendTakeBack
  | AskHint
  | AskWarning
  | SendLook
  | SendNextHand
  | SendEntropy
  | SendSit
  | SendRename
  | SendChat
  | SendSettings
  | SendSwap
  | SendVacate
  | SendRemoval
  | SendPlain;
export type ServerMessage = State | CardPlayed | Ack | Refused | Pong | Chat | Hint | BlunderWarning | Notice | Goodbye;

export interface Routes {
  "GET /api/ask": { given: { query: AskQuestion }; answer: AskAnswer };
  "GET /api/blocks": { answer: Blocked };
  "DELETE /api/blocks/{person}": { given: { person: string }; answer: null };
  "POST /api/challenges": { answer: Created };
  "GET /api/clubs": { answer: ClubCard[] };
  "POST /api/clubs": { given: { body: ClubDetails }; answer: Created };
  "DELETE /api/clubs/{link}": { given: { link: string }; answer: null };
  "GET /api/clubs/{link}": { given: { link: string }; answer: ClubInside | ClubDoor };
  "POST /api/clubs/{link}": { given: { link: string; body: ClubChange }; answer: null };
  "GET /api/clubs/{link}/invite": { given: { link: string }; answer: Invite };
  "POST /api/clubs/{link}/join": { given: { link: string }; answer: null };
  "POST /api/clubs/{link}/leave": { given: { link: string }; answer: null };
  "POST /api/clubs/{link}/link": { given: { link: string }; answer: null };
  "POST /api/clubs/{link}/members/{person}": {
    given: { link: string; person: string; body: MemberChange };
    answer: null;
  };
  "POST /api/clubs/{link}/nights": { given: { link: string; body: NewNight }; answer: null };
  "DELETE /api/clubs/{link}/nights/{night_id}": { given: { link: string; night_id: string }; answer: null };
  "GET /api/clubs/{link}/nights/{night_id}/calendar": { given: { link: string; night_id: string }; answer: File };
  "POST /api/clubs/{link}/seasons": { given: { link: string; body: NewSeason }; answer: null };
  "GET /api/clubs/{link}/seasons/{number}": { given: { link: string; number: number }; answer: SeasonRow[] };
  "POST /api/clubs/{link}/tables": { given: { link: string; body: ClubSeat }; answer: Created };
  "GET /api/clubs/{link}/tournaments": { given: { link: string }; answer: TournamentCard[] };
  "GET /api/codes/{code}": { given: { code: string }; answer: CodeFound };
  "GET /api/daily": { answer: Daily };
  "POST /api/hiding": { given: { body: Hide }; answer: null };
  "DELETE /api/histories/{history_id}": { given: { history_id: string }; answer: null };
  "GET /api/histories/{history_id}": { given: { history_id: string }; answer: HistoryOutline };
  "GET /api/histories/{history_id}/export": { given: { history_id: string; hand?: number | null }; answer: File };
  "GET /api/histories/{history_id}/hands/{hand}": { given: { history_id: string; hand: number }; answer: Replay };
  "POST /api/histories/{history_id}/hands/{hand}/shares": { given: { history_id: string; hand: number }; answer: Link };
  "POST /api/histories/{history_id}/hands/{hand}/tables": {
    given: { history_id: string; hand: number; body: PlayFrom };
    answer: Created;
  };
  "POST /api/histories/{history_id}/reviews": { given: { history_id: string; body: AskReview }; answer: ReviewState };
  "GET /api/home": { answer: Home };
  "POST /api/imports": { given: { body: Blob | string }; answer: Created };
  "GET /api/invitations": { answer: Invitations };
  "POST /api/invitations": { given: { body: NewInvitation }; answer: null };
  "DELETE /api/invitations/{invitation_id}": { given: { invitation_id: string }; answer: null };
  "POST /api/invitations/{invitation_id}": { given: { invitation_id: string; body: Response }; answer: null };
  "GET /api/leaderboard": { answer: Leaderboard };
  "GET /api/lessons": { answer: Lessons };
  "GET /api/lessons/{name}": { given: { name: string; scene?: number; answers?: string }; answer: LessonPart };
  "POST /api/match": { given: { body: WaitForMatch }; answer: MatchState };
  "GET /api/match/invite": { given: { party: string }; answer: Invite };
  "POST /api/match/leave": { given: { body: LeaveQueue }; answer: MatchState };
  "GET /api/me": { answer: Me };
  "POST /api/me": { given: { body: ChangeMe }; answer: Me };
  "POST /api/me/code": { answer: RecoveryCode };
  "DELETE /api/me/devices/{handle}": { given: { handle: string }; answer: null };
  "DELETE /api/me/links": { answer: null };
  "POST /api/me/links": { given: { body: NewDeviceLink }; answer: Invite };
  "POST /api/me/passkeys": { given: { body: NewPasskey }; answer: null };
  "POST /api/me/passkeys/options": { answer: { [k: string]: unknown } };
  "DELETE /api/me/passkeys/{handle}": { given: { handle: string }; answer: null };
  "GET /api/mistakes": { answer: Mistakes };
  "GET /api/mistakes/{mistake_id}": { given: { mistake_id: string }; answer: Question };
  "GET /api/mistakes/{mistake_id}/answers/{answer}": {
    given: { mistake_id: string; answer: string };
    answer: Solution;
  };
  "GET /api/people": { given: { most?: number; table_id?: string | null }; answer: YourPeople };
  "GET /api/people/others": { given: { table_id?: string | null }; answer: Acquaintance[] };
  "POST /api/people/{person}": { given: { person: string; body: Want }; answer: null };
  "GET /api/privacy": { answer: Privacy };
  "GET /api/progress": { answer: ProgressCopies };
  "POST /api/progress": { given: { body: MergedProgress }; answer: null };
  "DELETE /api/push": { answer: null };
  "GET /api/push": { answer: PushState };
  "POST /api/push": { given: { body: Subscription }; answer: null };
  "GET /api/puzzles": { answer: Puzzles };
  "GET /api/puzzles/{puzzle_id}": { given: { puzzle_id: string }; answer: Question };
  "GET /api/puzzles/{puzzle_id}/answers/{answer}": { given: { puzzle_id: string; answer: string }; answer: Solution };
  "GET /api/puzzles/{puzzle_id}/replay": { given: { puzzle_id: string }; answer: PuzzleReplay };
  "GET /api/rating": { answer: YourRating };
  "POST /api/rating": { given: { body: SetListed }; answer: YourRating };
  "DELETE /api/record": { answer: null };
  "GET /api/record": { answer: Statistics };
  "POST /api/record/export": { given: { body: BrowserNotes }; answer: File };
  "GET /api/record/games": { given: { skip: number }; answer: PastGames };
  "POST /api/record/restore": { given: { body: Blob | string }; answer: Restored };
  "GET /api/rules": { answer: Catalogue };
  "GET /api/rules/describe": { given: { rules?: string }; answer: RulesInfo };
  "GET /api/scorepads": { answer: PadCard[] };
  "POST /api/scorepads": { given: { body: PadSetup }; answer: PadState };
  "POST /api/scorepads/for/{fixture_id}": { given: { fixture_id: string }; answer: PadState };
  "DELETE /api/scorepads/{pad_id}": { given: { pad_id: string }; answer: null };
  "GET /api/scorepads/{pad_id}": { given: { pad_id: string; seen?: number | null }; answer: PadState | null };
  "POST /api/scorepads/{pad_id}": { given: { pad_id: string; body: PadEdit }; answer: PadState };
  "POST /api/scorepads/{pad_id}/again": { given: { pad_id: string }; answer: PadState };
  "GET /api/scorepads/{pad_id}/invite": { given: { pad_id: string }; answer: Invite };
  "GET /api/sets/{set_id}": { given: { set_id: string; most?: number }; answer: SetState };
  "GET /api/sets/{set_id}/boards/{number}": {
    given: { set_id: string; number: number; most?: number };
    answer: BoardResults;
  };
  "POST /api/sets/{set_id}/tables": { given: { set_id: string }; answer: Created };
  "GET /api/sharing": { given: { key: string }; answer: SharingState | null };
  "POST /api/sharing": { given: { body: SharingChange }; answer: null };
  "POST /api/sign-in/code": { given: { body: SignInByCode }; answer: null };
  "POST /api/sign-in/link": { given: { body: SignInByLink }; answer: null };
  "POST /api/sign-in/link/preview": { given: { body: SignInByLink }; answer: LinkOffer };
  "POST /api/sign-in/passkey": { given: { body: SignInByPasskey }; answer: null };
  "POST /api/sign-in/passkey/options": { answer: { [k: string]: unknown } };
  "POST /api/tables": { given: { body: NewTable }; answer: Created };
  "POST /api/tables/{table_id}/blocks": { given: { table_id: string; body: BlockPerson }; answer: null };
  "POST /api/tables/{table_id}/code": { given: { table_id: string }; answer: TableCode };
  "GET /api/tables/{table_id}/invite": { given: { table_id: string }; answer: Invite };
  "POST /api/tables/{table_id}/leave": { given: { table_id: string }; answer: null };
  "POST /api/tables/{table_id}/open-chat": { given: { table_id: string; body: SetOpenChat }; answer: null };
  "GET /api/tables/{table_id}/people": { given: { table_id: string }; answer: TablePeople };
  "POST /api/tables/{table_id}/reports": { given: { table_id: string; body: ReportPerson }; answer: null };
  "GET /api/tournaments": { answer: TournamentCard[] };
  "POST /api/tournaments": { given: { body: NewTournament }; answer: TournamentState };
  "DELETE /api/tournaments/{tournament_id}": { given: { tournament_id: string }; answer: null };
  "GET /api/tournaments/{tournament_id}": { given: { tournament_id: string }; answer: TournamentState };
  "POST /api/tournaments/{tournament_id}": {
    given: { tournament_id: string; body: TournamentEdit };
    answer: TournamentChanged;
  };
  "GET /api/tournaments/{tournament_id}/board": {
    given: { tournament_id: string; seen?: number | null };
    answer: TournamentBoard | null;
  };
  "POST /api/tournaments/{tournament_id}/code": { given: { tournament_id: string }; answer: TournamentCode };
  "GET /api/tournaments/{tournament_id}/csv": {
    given: { tournament_id: string; of?: "standings" | "games" };
    answer: File;
  };
  "GET /api/tournaments/{tournament_id}/invite": { given: { tournament_id: string }; answer: Invite };
  "POST /api/tournaments/{tournament_id}/list": {
    given: { tournament_id: string; body: PastedList };
    answer: ListLine[];
  };
  "GET /api/tournaments/{tournament_id}/log": {
    given: { tournament_id: string; before?: number | null };
    answer: LogLine[];
  };
  "GET /api/tournaments/{tournament_id}/organizers/invite": { given: { tournament_id: string }; answer: Invite };
}
/** People keep this query as a link to `/ask`. Each list has commas between its items. */
export interface AskQuestion {
  /** Such as `AS,TH,BJ`. */
  hand: string;
  /** Those made before the asker's, in order: a number, `nil`, `blind`, `blind6` or `partner`. */
  bids: string;
  /** By side, clockwise from the asker's. So are `bags`, `sets` and those `running`. */
  scores: string;
  bags: string;
  sets: string;
  running: string;
  /** Of the hand, where the rules make that matter. */
  number: string;
  rules: string;
}
export interface AskAnswer {
  advice: Advice | null;
  /** Why there is no advice yet. The page asks again. */
  waiting: string | null;
}
export interface Advice {
  reason: string;
  /** The few to show, best first. Each that `reason` names is among them. */
  choices: Choice[];
  /** After the best bid: the chance of taking each number of tricks, from 0. */
  trick_chances: number[] | null;
  nil_chance: number | null;
  count: Count | null;
}
export interface Choice {
  /** Such as "Bid 3", "Look at the cards" or "King of spades". */
  label: string;
  bid:
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
    | null;
  /** Cards that come to the same thing, or those to pass. */
  cards: string[];
  /** Points of lead behind the best choice; never below 0. */
  cost: number;
  win_chance: number;
  /** The best, or too near it to tell them apart. */
  close: boolean;
  /**
   * How it stands beside the best: "best", "close call", "−9 pts", "maybe −3.0% to win".
   * "ruled out": by a certainty, although the figures do not show it.
   */
  remark: string;
  /** Why the best beats it. Kept only beside a mistake, which may come back as a puzzle. */
  reason: string;
}
/** Which cards are a bid's tricks. */
export interface Count {
  sentence: string;
  /** That each card held wins a trick, to a whole percent. */
  chances: { [k: string]: number };
  /** The bid is nil, and each chance is that of being the card that breaks it. */
  nil: boolean;
}
export interface Blocked { people: OtherPlayer[] }
export interface OtherPlayer {
  /** Opaque, and to you the same wherever you meet them. */
  id: string;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
}
export interface Created { id: string }
export interface ClubCard {
  link: string;
  name: string;
  members: number;
  /** The others' names. */
  here: string[];
  /** The one that the club's button leads to. */
  table: ClubTable | null;
  /** The next. */
  night: ClubNight | null;
}
export interface ClubTable {
  id: string;
  names: string[];
  /** Of the others seated whom you may see. */
  faces: (
    ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala") | null
  )[];
  yours: boolean;
  /** That you could take. */
  free_seats: number;
  /** None until the game starts. */
  hand_number: number | null;
}
export interface ClubNight {
  id: string;
  name: string;
  /** The next time that it starts, or the last if it is `on`. */
  at: number;
  on: boolean;
  weekly: boolean;
}
export interface ClubDetails { name: string; rules?: string }
export interface ClubInside {
  type: "inside";
  /** The one that lets new people in, whichever you came by. */
  link: string;
  name: string;
  rules: RulesInfo;
  you_own: boolean;
  hiding: boolean;
  /** Those who are here, and then by name. */
  members: ClubMember[];
  /** Only for the owner. */
  removed: ClubMember[];
  /** The button leads to the first, if that is yours or has a free seat. */
  tables: ClubTable[];
  /** Soonest first. */
  nights: ClubNight[];
  /** Latest first. */
  seasons: SeasonTitle[];
}
export interface RulesInfo {
  /** For links (`/?rules=TEXT`, URL-encoded) and new tables. */
  text: string;
  /** The nearest. */
  preset: string;
  label: string;
  fields: { [k: string]: number | string | boolean | null };
  /** The nearest preset, then what differs from it. */
  line: string[];
  /** How to play. */
  guide: GuideSection[];
  /** Clubs, diamonds, hearts, spades, each low to high. */
  deck: string[];
  /** Trumps above the ace of spades, low to high. They are spades, whatever is printed. */
  promoted: string[];
  seat_names: string[];
  sides: number;
  partnerships: boolean;
  /** In a hand. */
  tricks: number;
  /** None where 0 is a plain bid. */
  nil_stake: number | null;
  blind_nil_stake: number | null;
  /** The fewest tricks that a side may bid blind. */
  blind_contract: number | null;
  sets_to_lose: number | null;
  bag_limit: number | null;
}
export interface GuideSection { heading: string; sentences: string[] }
export interface ClubMember {
  /** Opaque, and to you the same wherever you meet them. */
  id: string;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  you: boolean;
  owner: boolean;
  here: boolean;
  /** By you. Only the owner is shown them, so as to remove them. */
  blocked: boolean;
}
export interface SeasonTitle { number: number; name: string; began_at: number }
/** All that its link shows to someone who has not joined. */
export interface ClubDoor { type: "door"; name: string; members: number }
export interface ClubChange { name?: string | null; rules?: string | null }
export interface Invite {
  url: string;
  reach: "anyone" | "home_network" | "this_computer";
  /** A `data:` address for an image. */
  qr: string;
}
export interface MemberChange { change: "remove" | "allow_back" | "hand_on" }
export interface NewNight {
  name: string;
  /** Such as 2030-01-04T19:30, by the clocks of `zone`. */
  starts: string;
  zone: string;
  weekly: boolean;
}
export interface NewSeason {
  /** One more than the latest, so that two pages which both ask begin one season. */
  number: number;
  name: string;
}
export interface SeasonRow {
  rank: number;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  you: boolean;
  won: number;
  lost: number;
  margin: number;
}
export interface ClubSeat {
  /** Passes over games that have begun. */
  new_game?: boolean;
}
export interface TournamentCard {
  id: string;
  name: string;
  status: "entering" | "playing" | "over";
  /** Such as "12 teams so far", "Round 2" or "Won by Ann & Bo". */
  line: string;
  /** Of its last change. */
  at: number;
}
export interface CodeFound { path: string }
/** All that you have played. */
export interface Daily {
  today: string;
  /** The earliest that is offered for practice. */
  first_day: string;
  /** In a set. */
  boards: number;
  streak: number;
  best_streak: number;
  days: DayPlayed[];
  /** Latest first. */
  challenges: ChallengeCard[];
}
export interface DayPlayed {
  day: string;
  /** Boards finished. */
  played: number;
  ranked: boolean;
}
export interface ChallengeCard {
  id: string;
  /** None if you made it. */
  by: string | null;
  at: number;
  played: number;
}
export interface Hide { hiding: boolean }
export interface HistoryOutline {
  id: string;
  /** Only for those who have played there. */
  table_id: string | null;
  kind: "table" | "import" | "share";
  rules: RulesInfo;
  hands: HandOutline[];
  warnings: string[];
  /** The table is still being played at. */
  in_progress: boolean;
  board: BoardInfo | null;
}
export interface HandOutline {
  seats: HandSeat[];
  /** None for a hand broken off. */
  result: HandResult | null;
  /** Sentences, on the moves that bots made below their level. */
  weaker_moves: string[];
}
export interface HandSeat {
  name: string;
  you: boolean;
  bot: ("beginner" | "casual" | "strong" | "expert") | null;
  side: number;
  /** Such as "3" or "blind nil". */
  bid: string | null;
  tricks: number;
}
export interface HandResult {
  number: number;
  /** By seat, as they sat then. Empty away from the table. */
  players: Person[];
  bids: (
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
    | null
  )[];
  tricks: number[];
  sides: SideResult[];
}
export interface Person {
  /** Theirs at this table alone; None for a bot. */
  id: string | null;
  /** Nobody else at the table has it. */
  name: string;
}
export interface SideResult { lines: ScoreLine[]; points: number; score: number; bags: number }
export interface ScoreLine {
  kind: "contract" | "set" | "tricks" | "nil" | "bags" | "penalty";
  /** Such as "Bid 5, took 7" or "Blind nil failed". */
  text: string;
  /** Whose nil. */
  seat: number | null;
  points: number;
}
/** One hand of the daily deals, or of a challenge. */
export interface BoardInfo { set_id: string; number: number; of: number }
/** A frame before each move, and one at the end. */
export interface Replay { rules: RulesInfo; dealer: number; scores: number[]; bags: number[]; frames: ReplayFrame[] }
export interface ReplayFrame {
  held: string[][];
  bids: (string | null)[];
  tricks: number[];
  /** The latest, which may be complete. */
  trick: TrickState | null;
  /** Of the next card. */
  trick_number: number | null;
  next: ReplayMove | null;
  /** There is something left to play. */
  playable: boolean;
}
export interface TrickState {
  cards: PlayedCard[];
  /** So far. */
  winner: number;
}
export interface PlayedCard { seat: number; card: string }
export interface ReplayMove {
  seat: number;
  kind: "look" | "bid" | "pass" | "card" | "keep" | "discard" | "throw_in";
  bid: string | null;
  cards: string[];
}
/** An address to pass on, and who can open it. */
export interface Link { url: string; reach: "anyone" | "home_network" | "this_computer" }
export interface PlayFrom { move: number; seat: number }
/** The page sends it again until it has the review. */
export interface AskReview {
  seat: number;
  /** @minItems 1 @maxItems 1000 */
  hands: number[];
}
export interface ReviewState {
  done: number;
  total: number;
  /** Hands that come before the next of these in the queue. */
  ahead: number;
  review: Review | null;
}
export interface Review { hands: HandReview[]; costliest: CostlyMoment[] }
export interface HandReview {
  hand: number;
  judgements: Judgement[];
  points_lost: number;
  win_before: number;
  win_after: number;
}
export interface Judgement {
  move: number;
  kind: "draw" | "blind" | "bid" | "pass" | "card";
  trick: number | null;
  played: string;
  /** The last two are not judged: someone else moved, or the move came before "Play from here". */
  verdict: ("forced" | "equal" | "best" | "close" | "mistake" | "claimed") | ("stand_in" | "copied");
  reason: string;
  best: string;
  cost: number;
  win_cost: number;
  win_chance: number | null;
  choices: Choice[];
}
export interface CostlyMoment {
  hand: number;
  judgement: Judgement;
  /** Empty while face down. */
  held: string[];
  promoted: string[];
  /** In which the seats bid, or play to this trick. */
  order: number[];
  bids: (string | null)[];
  tricks: number[];
  trick: PlayedCard[];
  /** Those played or passed. */
  cards: string[];
  /** The labels of the choices that would have been no mistake, for a bid or a card. */
  better: string[];
}
export interface Home {
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  /** Yours, latest first. */
  unfinished: TableCard[];
  /** Public, with a free seat and someone there. */
  listed: TableCard[];
  levels: LevelInfo[];
  partner: "beginner" | "casual" | "strong" | "expert";
  /** The defaults. */
  opponents: "beginner" | "casual" | "strong" | "expert";
}
export interface TableCard {
  id: string;
  kind: "bots" | "friends";
  status: "waiting" | "playing" | "over" | "abandoned";
  rated: boolean;
  strangers: boolean;
  /** The line of rules. */
  rules: string;
  host: string;
  /** The names of those seated, but for yours. */
  others: string[];
  played_at: number;
  free_seats: number;
  hand_number: number;
  /** By side; yours first, if you have a seat. */
  scores: number[];
}
export interface LevelInfo {
  /** A level, or an engine that the server's owner has added. */
  name: string;
  label: string;
  line: string;
}
export interface Invitations {
  received: Invitation[];
  /** The latest from or to each person, latest first. */
  sent: Invitation[];
}
export interface Invitation {
  id: string;
  other: Someone;
  kind: "table" | "match" | "rematch";
  /** Of the page that it leads to. */
  address: string;
  declined: boolean;
}
export interface Someone {
  /** Opaque, and to you the same wherever you meet them. */
  id: string;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
}
export interface NewInvitation {
  person: string;
  kind: "table" | "match";
  /** The id of a table where you sit, or the code of a partner link. */
  place: string;
}
export interface Response {
  /** To join takes a seat too. To arrive is to have come by another way. */
  reply: "join" | "arrive" | "decline";
}
export interface Leaderboard {
  leaders: LeaderRow[];
  /** If you are listed, but further down. */
  you: LeaderRow | null;
}
export interface LeaderRow {
  /** None while the rating is provisional. */
  rank: number | null;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  rating: number;
  games: number;
  you: boolean;
}
export interface Lessons {
  basics: LessonInfo[];
  strategies: LessonInfo[];
  /** The rules of the game that follows the basics. */
  first_game: string;
}
export interface LessonInfo { name: string; title: string; summary: string }
/** A scene's steps from the last answer to the next question, or to its end. */
export interface LessonPart { title: string; hides: ("scores" | "bags")[]; table: Staged; steps: LessonStep[] }
/** As it stood before these steps. */
export interface Staged {
  room: RoomState;
  deal: DealState;
  /** The opening position, and then the table after each move. */
  frames: StagedFrame[];
}
export interface RoomState {
  id: string;
  /** Opens the finished hands, and no seat or chat. */
  review_id: string;
  kind: "bots" | "friends";
  status: "waiting" | "playing" | "over" | "abandoned";
  /** None for a spectator. */
  you: number | null;
  your_id: string;
  your_name: string;
  you_host: boolean;
  seats: SeatInfo[];
  /** Those that you may take now. */
  open_seats: number[];
  spectators: number;
  watching: Person[];
  removed: Person[];
  rules: RulesInfo;
  /** Seconds a turn; 0 for none. */
  clock: number;
  listed: boolean;
  hints: boolean;
  practice: boolean;
  rated: boolean;
  /** A quick match. */
  strangers: boolean;
  tournament: string | null;
  /** The id that the club's link begins with. It lets nobody in. */
  club: string | null;
  /** In a tournament, unless it ends in a tie. */
  last_hand: boolean;
  /** By the server's owner. */
  closed: boolean;
  board: BoardInfo | null;
  /** Nobody is playing, so the game waits. */
  paused: boolean;
  next_hand_at: number | null;
  /** The table that follows this one. */
  rematch: string | null;
  /** By side: games won against these same sides, through rematches and with this one. */
  series: number[];
}
export interface SeatInfo {
  /** Theirs at this table alone; None for a bot. */
  id: string | null;
  /** Nobody else at the table has it. */
  name: string;
  occupant: "nobody" | "person" | "bot";
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  /** Of the bot that sits here, or would. */
  level: "beginner" | "casual" | "strong" | "expert";
  /** The name of the server owner's own bot, if that sits here instead. */
  engine: string | null;
  partner: number | null;
  host: boolean;
  away: boolean;
  /** A bot is playing for this person. */
  stand_in: boolean;
  /** Has pressed "Next hand". */
  ready: boolean;
}
export interface DealState {
  /** For the hand about to be dealt. */
  next: Seal | null;
  /** For the hand in play. */
  current: Seal | null;
  /** For the last deal to end. None where the cards were given rather than shuffled. */
  proof: DealProof | null;
}
export interface Seal {
  deal_number: number;
  hand_number: number;
  hash: string;
  /** The seats whose randomness is in. */
  added: number[];
}
/** All that docs/deals.md needs to redo a finished hand's deal. */
export interface DealProof {
  deal_number: number;
  hand_number: number;
  hash: string;
  secret: string;
  /** By seat; empty where a seat added none. */
  entropy: string[];
  /** Before the shuffle. */
  deck: string[];
  hands: string[][];
  /** What two players drew from, top card first. Their `hands` are then empty. */
  stock: string[];
}
export interface StagedFrame { event: Happening | null; play: PlayState; sheet: Sheet }
/** What a `state` is news of, for the animations and the live region. */
export interface Happening {
  kind:
    | "dealt"
    | "drew"
    | "threw_in"
    | "looked"
    | "bid"
    | "passed"
    | "played"
    | "took_back"
    | "stood_in"
    | "timed_out"
    | "returned"
    | "left"
    | "other";
  seat: number | null;
  bid:
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
    | null;
  card: string | null;
  /** Set on each card that a claim plays out. */
  claimed_by: number | null;
}
/**
 * After a hand's last card the phase is `dealing` or `over`: the hand is still on show, and
 * the scores are the new ones. The seats have no cards before the first deal.
 */
export interface PlayState {
  decision: number;
  phase: "dealing" | "drawing" | "bidding" | "passing" | "playing" | "over";
  hand_number: number;
  /** The hand's number, and one more for each misdeal so far. */
  deal_number: number;
  /** From a throw-in until the cards are dealt again. */
  misdeal: Misdeal | null;
  dealer: number;
  /** Who must act. A bot leaves a blind contract to a human partner. */
  turn: number | null;
  /** That is so now: the seat on turn chooses only whether to bid one. */
  for_bot: boolean;
  turn_ends_at: number | null;
  /** Where, in this hand, `casual` has moved for a stronger bot. */
  casual_stood_in: number[];
  /** Where, in this hand, a bot has cut a search short. */
  hurried: number[];
  /** Bots' reasons for their unusual cards, once the hand is over. */
  remarks: Remark[];
  bids_itself: boolean;
  seats: SeatPlay[];
  sides: SideState[];
  spades_broken: boolean;
  /** In progress. A trick's fourth card moves it to `last_trick` at once. */
  trick: TrickState | null;
  last_trick: TrickState | null;
  /** A side. */
  winner: number | null;
  /** Where hints are allowed. */
  counter: Counter | null;
  /** Clubs, diamonds, hearts, spades, each low to high. None while face down, or watching. */
  hand: string[] | null;
  blind_nil_open: boolean;
  /** These two say what a look would give up. */
  blind_contract_open: boolean;
  /** The top card, on your turn to draw. */
  offered: string | null;
  drawn: string[];
  /** The card that you kept at each turn of the draw, and the one that you did not. */
  discards: string[];
  /** What your hand lacks, if you may throw it in now. */
  misdeal_ground: string | null;
  legal_bids: (
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
  )[];
  legal_cards: string[];
  /** Why the other bids or cards are not legal. */
  restriction: string | null;
  must_pass: number;
  passed: string[];
  received: string[];
  can_claim: boolean;
  can_take_back: boolean;
}
export interface Misdeal {
  seat: number;
  cards: string[];
  /** What the hand lacked: "no spades". Empty, like `cards`, where the bids were too low. */
  ground: string;
}
export interface Remark { seat: number; text: string }
export interface SeatPlay {
  bid:
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
    | null;
  nil: ("alive" | "failed") | null;
  tricks: number;
  /** How many it holds. */
  cards: number;
}
export interface SideState {
  seats: number[];
  score: number;
  bags: number;
  /** Counted only where they can lose the game. */
  sets: number;
  /** The same, for sets in a row. */
  sets_running: number;
  /** Those of this hand so far. */
  new_bags: number;
  /** Bid so far. */
  contract: number;
  /** Tricks still to take; below zero, overtricks. */
  needs: number;
  state: "open" | "made" | "set";
  /** All that it has taken. */
  tricks: number;
}
export interface Counter {
  gone: string[];
  /** By seat. */
  voids: ("C" | "D" | "H" | "S")[][];
}
export interface Sheet {
  /** How many hands of a very long game are left out, before these. */
  earlier: number;
  opening_scores: number[];
  hands: HandResult[];
  /** Why the game ended, as a sentence. */
  ending: string | null;
}
export interface LessonStep {
  /** To show before the words. */
  frames: StagedFrame[];
  text: string;
  marked: string[];
  /** For a question: each legal bid or card, with why it is wrong, or null if it is right. */
  answers: { [k: string]: string | null } | null;
  /** The share of the lesson that has been reached. */
  progress: number;
}
/** Sent at first, and again at each notice. */
export interface WaitForMatch {
  /** From a partner's link. */
  party?: string | null;
  /** Takes up the offer of bots for the empty seats. */
  bots?: boolean;
}
export interface MatchState {
  /** Your match, once you have one. */
  table: string | null;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  /** How many are waiting, apart from you and your partner. */
  others: number;
  partner: string | null;
  waited_ms: number;
  bots_offered: boolean;
}
export interface LeaveQueue {
  /** The page is closing, and may only be reloading. */
  keep_place?: boolean;
}
export interface Me {
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  banned: boolean;
  /** Games, imports or shares, which signing in as another player would add to theirs. */
  has_history: boolean;
  devices: DeviceInfo[];
  /** Unused and in date. */
  live_links: number;
  passkeys: PasskeyInfo[];
  /** At the address in use: browsers want HTTPS and a name, or `localhost`. */
  passkeys_possible: boolean;
  code_added_at: number | null;
}
export interface DeviceInfo { id: string; label: string; added_at: number; seen_at: number; this: boolean }
export interface PasskeyInfo { id: string; label: string; added_at: number }
/** What is left out stays. */
export interface ChangeMe {
  name?: string | null;
  face?:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
}
/** It replaces any earlier code, and is never shown again. */
export interface RecoveryCode { code: string }
export interface NewDeviceLink {
  /** Where the link leads once it is used. */
  table?: string | null;
}
export interface NewPasskey { credential: { [k: string]: unknown } }
/** Those of your latest reviewed hands, the costliest first. */
export interface Mistakes { hands: number; kinds: MistakeKind[]; puzzles: MistakeEntry[] }
export interface MistakeKind { theme: ThemeInfo; mistakes: number; points: number }
export interface ThemeInfo {
  name:
    | "bid-realistically"
    | "read-the-bids"
    | "make-a-nil"
    | "cover-a-nil"
    | "break-a-nil"
    | "count-spades"
    | "save-high-spades"
    | "play-to-your-bid"
    | "set-a-contract"
    | "dodge-bags"
    | "last-hand";
  title: string;
  lesson: string | null;
}
export interface MistakeEntry {
  /** Its history, hand and move, with hyphens between. */
  id: string;
  at: number;
}
export interface Question {
  table: Staged1;
  task: string;
  text: string;
  /** The finished tricks. */
  earlier: TrickState[];
  unseen: string[];
  /** None for a mistake. */
  rating: number | null;
}
export interface Staged1 {
  room: RoomState;
  deal: DealState;
  /** The opening position, and then the table after each move. */
  frames: StagedFrame[];
}
export interface Solution {
  right: boolean;
  verdict: string;
  reason: string;
  figures: string;
  /** The right cards, after a wrong one. */
  marked: string[];
  frames: StagedFrame[];
}
export interface YourPeople {
  /** Those who are here, and then by when you last sat together. */
  people: Companion[];
  total: number;
  hiding: boolean;
  /** Some of your games have yet to be read: ask again. */
  counting: boolean;
}
export interface Companion {
  /** Opaque, and to you the same wherever you meet them. */
  id: string;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  here: boolean;
  together: number[];
  /** Games that you won and lost. */
  against: number[];
}
export interface Acquaintance {
  /** Opaque, and to you the same wherever you meet them. */
  id: string;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  /** By you. Whether they have asked is never said. */
  asked: boolean;
}
export interface Want {
  /** True asks for them. False drops them, or takes the asking back. */
  wanted: boolean;
}
/** Where a period is None, those are kept until their player erases them. */
export interface Privacy {
  contact: string | null;
  unplayed_hours: number;
  guest_days: number;
  chat_days: number | null;
  game_days: number | null;
}
export interface ProgressCopies {
  /** Each one's notes, by its id. */
  copies: { [k: string]: { [k: string]: string } };
}
export interface MergedProgress {
  /** @maxItems 100 */
  replaces: string[];
  notes: { [k: string]: string };
}
export interface PushState {
  /** This server's, for the browser to subscribe with. */
  key: string;
  /** This device's, if it has asked for notifications. */
  endpoint: string | null;
}
export interface Subscription { endpoint: string; keys: PushKeys }
export interface PushKeys { p256dh: string; auth: string }
/** The page chooses among them, and keeps the player's rating. */
export interface Puzzles { themes: ThemeInfo[]; puzzles: PuzzleEntry[] }
export interface PuzzleEntry {
  id: string;
  theme:
    | "bid-realistically"
    | "read-the-bids"
    | "make-a-nil"
    | "cover-a-nil"
    | "break-a-nil"
    | "count-spades"
    | "save-high-spades"
    | "play-to-your-bid"
    | "set-a-contract"
    | "dodge-bags"
    | "last-hand";
  rating: number;
}
export interface PuzzleReplay { replay: Replay; outline: HandOutline; move: number; reason: string; about: ThemeInfo }
export interface YourRating {
  rating: number;
  provisional: boolean;
  games: number;
  /** On the leaderboard, by choice. */
  listed: boolean;
  /** The latest, oldest first. */
  changes: RatingChange[];
  levels: LevelRating[];
}
export interface RatingChange {
  at: number;
  outcome: "won" | "lost" | "quit" | "spared";
  before: number;
  after: number;
  provisional: boolean;
}
export interface LevelRating { level: "beginner" | "casual" | "strong" | "expert"; rating: number }
export interface SetListed { listed: boolean }
export interface Statistics {
  figures: Figures;
  /** Oldest first. */
  periods: Period[];
  /** Those that luck is measured on: two players draw theirs. */
  hands_dealt: number;
  aces: Luck;
  spades: Luck;
  /** The latest, latest first. */
  games: PastGame[];
  /** How many more there are. */
  older: number;
  kept: Saved[];
  /** Games not yet added up: ask again. */
  pending: number;
}
/** Counts, for the page to divide. */
export interface Figures {
  games: number;
  wins: number;
  left: number;
  hands: number;
  contracts: number;
  contracts_made: number;
  /** Of tricks: nils apart. */
  bids: number;
  bids_exact: number;
  bids_within_one: number;
  /** Taken less bid, over all those bids. */
  tricks_over: number;
  nils: number;
  nils_made: number;
  /** The side's. */
  bags: number;
  reviewed: number;
  points_lost: number;
}
export interface Period { until: number; figures: Figures }
export interface Luck {
  dealt: number;
  expected: number;
  /** The standard deviation of fair deals. */
  spread: number;
}
export interface PastGame {
  /** Of its review. */
  id: string;
  table_id: string;
  at: number;
  rules: string;
  partner: string | null;
  opponents: string[];
  /** Your side's first. */
  scores: number[];
  hands: number;
  outcome: "won" | "lost" | "left" | "playing";
  practice: boolean;
  hands_by_others: number;
}
/** An import or a share. */
export interface Saved {
  id: string;
  kind: "table" | "import" | "share";
  at: number;
  names: string[];
  hands: number;
  rules: string;
  /** By side, at its end. */
  scores: number[];
  /** Of its last hand, in the order made. */
  bids: string[];
}
export interface BrowserNotes {
  /** What the page itself remembers, such as settings and finished lessons. */
  notes: { [k: string]: string };
}
export interface PastGames { games: PastGame[]; older: number }
export interface Restored {
  notes: { [k: string]: string };
  games: number;
  /** With the games that can only be imports here. */
  imports: number;
  scorepads: number;
  /** How many were here already. */
  known: number;
  withheld: number;
  no_room: number;
  newer: number;
  damaged: number;
}
/** All that the form needs. */
export interface Catalogue { presets: RulePreset[]; options: RuleOption[]; conflicts: Conflict[] }
export interface RulePreset {
  name: string;
  label: string;
  line: string;
  fields: { [k: string]: number | string | boolean | null };
}
export interface RuleOption {
  name: string;
  group: string;
  label: string;
  choices: OptionChoice[];
  span: OptionSpan | null;
  /** Where any of these holds, the option is not shown. */
  moot: When[];
  /** Kept apart from its group, and folded away. */
  rare: boolean;
}
export interface OptionChoice { value: number | string | boolean | null; label: string }
/** Any whole number in this range is allowed, besides the choices. */
export interface OptionSpan { low: number; high: number; step: number }
/** That a field has one of these values. */
export interface When { name: string; values: (number | string | boolean | null)[] }
/** Two fields that may not both have one of these values. */
export interface Conflict {
  first: string;
  first_values: (number | string | boolean | null)[];
  second: string;
  second_values: (number | string | boolean | null)[];
  reason: string;
  unless: When | null;
}
export interface PadCard {
  id: string;
  /** As text. */
  rules: string;
  names: string[];
  sides: string[];
  scores: number[];
  hand_number: number;
  winner: number | null;
  played_at: number;
}
/** Of a new pad, or as a change to one. */
export interface PadSetup {
  type: "setup";
  rules: string;
  /** @maxItems 4 */
  names: string[];
  /** Of the hand in play. */
  dealer: number;
}
export interface PadState {
  id: string;
  version: number;
  yours: boolean;
  rules: RulesInfo;
  sets_to_lose: number | null;
  names: string[];
  sides: PadSide[];
  /** Who deals next. */
  dealer: number;
  /** Those with their tricks. */
  hands: PadHand[];
  corrections: Correction[];
  in_play: PadHand | null;
  winner: number | null;
  ending: string | null;
  /** The pad that follows this one. */
  next_game: string | null;
  arranged: Arranged | null;
}
export interface PadSide {
  name: string;
  seats: number[];
  score: number;
  bags: number;
  sets: number;
  /** Counted only where they can lose the game. */
  sets_running: number;
}
export interface PadHand {
  number: number;
  dealer: number;
  /** The seats that make each bid, in order. Empty in a hand that bids itself. */
  bidders: number[][];
  /** By side: those open to it. */
  blind_bids: (
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
  )[][];
  bids:
    | (
        | number
        | ("blind" | "partner")
        | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
      )[]
    | null;
  /** What the rules have against the bids. */
  cautions: string[];
  tricks: number[] | null;
  reneges: PadRenege[];
  /** Empty while it is in play, and if the game ended before it. */
  sides: PadSideResult[];
}
/** Sides. */
export interface PadRenege { by: number; to: number }
export interface PadSideResult { lines: PadLine[]; points: number; score: number }
export interface PadLine { text: string; points: number | null }
export interface Correction {
  /** 0 before the first. */
  after_hand: number;
  side: number;
  points: number;
  bags: number;
  note: string;
}
/** It changes without the pad's version, so such a pad is fetched without `seen`. */
export interface Arranged {
  place: Place;
  time_is_up: boolean;
  /** Its game has a result, whatever is written here. */
  settled: boolean;
}
/** Somewhere to go back to. */
export interface Place { name: string; path: string }
export interface PadEdit {
  /** Of the pad that the change was made to. */
  version: number;
  change: PadSetup | WriteHand | RemoveHand | Correct | RemoveCorrection;
}
/** By seat. Partners who bid or count together have it all on the first seat. */
export interface WriteHand {
  type: "hand";
  number: number;
  bids:
    | (
        | number
        | ("blind" | "partner")
        | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13")
      )[]
    | null;
  /** None while it is being played, and all 0 if a renege cut it short. */
  tricks: number[] | null;
  /** @maxItems 4 */
  reneges: PadRenege[];
}
export interface RemoveHand { type: "remove_hand"; number: number }
export interface Correct { type: "correct"; side: number; points: number; bags: number; note: string }
export interface RemoveCorrection { type: "remove_correction"; index: number }
export interface SetState {
  id: string;
  kind: "today" | "earlier" | "challenge";
  /** Who made the challenge, unless you did. */
  by: string | null;
  /** Yours. */
  name: string;
  /** Whether you chose it. */
  named: boolean;
  boards: number;
  /** Whether your try counts, or would. */
  ranked: boolean;
  /** Your next board has been dealt. */
  in_play: boolean;
  own: OwnBoard[];
  /** Some level has yet to play a board that you have finished. Ask again. */
  waiting: boolean;
  /** Over the boards that you have played. */
  percent: number | null;
  /** Once you have finished. For practice, the place that it would have been. */
  place: number | null;
  finishers: number;
  /** Ranked ones, like `finishers`, and the levels among them. */
  entrants: number;
  /** The leaders, the levels and you. */
  standings: Place1[];
  now: number;
  closes_at: number | null;
  /** Of the secret. None for an earlier day that has not been dealt. */
  hash: string | null;
  secret: string | null;
  url: string;
  reach: "anyone" | "home_network" | "this_computer";
}
export interface OwnBoard {
  number: number;
  row: BoardRow;
  beat: number;
  tied: number;
  others: number;
  percent: number;
  /** Of those that have played it yet, weakest first. */
  levels: LevelScore[];
}
/** One player's play of one board. */
export interface BoardRow {
  name: string;
  level: ("beginner" | "casual" | "strong" | "expert") | null;
  you: boolean;
  history_id: string;
  score: number;
  /** Such as "Bid 4, took 3 · side set". */
  story: string;
}
export interface LevelScore { level: "beginner" | "casual" | "strong" | "expert"; score: number }
export interface Place1 {
  name: string;
  level: ("beginner" | "casual" | "strong" | "expert") | null;
  you: boolean;
  played: number;
  /** None, like `percent`, until all the boards are played. */
  place: number | null;
  percent: number | null;
}
export interface BoardResults {
  /** The one that everybody held. */
  hand: string[];
  players: number;
  bids: BidGroup[];
  /** The best `most`, the levels' and yours, best first. */
  rows: BoardRow[];
  more: boolean;
}
export interface BidGroup { bid: string; players: number; mean_score: number; yours: boolean }
/** For the owner alone. */
export interface SharingState {
  /** None if the server was started open to the network. */
  wifi: Opening | null;
  internet: Opening;
  /** Those installed, the best first. */
  tunnels: ("tailscale" | "cloudflared")[];
  /** The command that installs one on this system. */
  install: string;
}
export interface Opening {
  /** One that is lost is being opened again. */
  status: "closed" | "opening" | "open" | "lost";
  /** The latest that it has had since the owner opened it. */
  url: string | null;
  tunnel: ("tailscale" | "cloudflared") | null;
  problem: string | null;
  /** A page where the tunnel's service wants the owner's consent. */
  approve_at: string | null;
}
export interface SharingChange {
  key: string;
  way: "wifi" | "internet";
  open: boolean;
  tunnel?: ("tailscale" | "cloudflared") | null;
}
export interface SignInByCode {
  /** The person has agreed to add this device's own history to that player's. */
  merge?: boolean;
  code: string;
}
export interface SignInByLink {
  /** The person has agreed to add this device's own history to that player's. */
  merge?: boolean;
  token: string;
}
/** Asking for it spends nothing. */
export interface LinkOffer {
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  /** This device is that player. */
  already: boolean;
}
export interface SignInByPasskey {
  /** The person has agreed to add this device's own history to that player's. */
  merge?: boolean;
  credential: { [k: string]: unknown };
}
export interface NewTable {
  kind: "bots" | "friends";
  /** Only against the levels, under the standard rules. */
  rated?: boolean;
  rules?: string;
  partner?: string | null;
  /** Names from `Home.levels`. */
  opponents?: string | null;
}
export interface BlockPerson { person: string }
export interface TableCode { code: string }
/** Whether you are shown what strangers type. */
export interface SetOpenChat { open: boolean }
export interface TablePeople {
  seats: TableSeat[];
  /** Those who are watching, and those who played or spoke and have gone. */
  others: TablePerson[];
  /** Yours, once a rated game has ended. */
  change: RatingChange | null;
}
export interface TableSeat {
  seat: number;
  /** None for a bot's seat. */
  person: TablePerson | null;
  /** In a rated game. */
  rating: number | null;
  provisional: boolean;
}
export interface TablePerson {
  /** Opaque, and to you the same wherever you meet them. */
  id: string;
  name: string;
  face:
    | ("fox" | "owl" | "cat" | "dog" | "bear" | "panda" | "frog" | "rabbit" | "penguin" | "lion" | "pig" | "koala")
    | null;
  you: boolean;
  left: boolean;
  blocked: boolean;
  reported: boolean;
}
export interface ReportPerson { person: string; reason: "name" | "chat" | "spoiling" | "cheating"; note?: string }
export interface NewTournament {
  name: string;
  venue: "cards" | "online";
  partners: "fixed" | "changing";
  rules: string;
  /** Its link. */
  club?: string | null;
}
/** Small, whatever the size of the field. */
export interface TournamentState {
  id: string;
  version: number;
  /** The server's clock, for counting down to its times. */
  now: number;
  name: string;
  club: Place | null;
  status: "entering" | "playing" | "over";
  plan: PlanInfo;
  entries: number;
  /** How many of them still need a partner. */
  alone: number;
  may_join: boolean;
  round: RoundInfo | null;
  winner: string | null;
  you: YourPart | null;
  desk: Desk | null;
}
export interface PlanInfo {
  venue: "cards" | "online";
  partners: "fixed" | "changing";
  rules: RulesInfo;
  absence: "stand_in" | "forfeit";
  /** People may enter themselves. */
  open: boolean;
  stages: Stage[];
  /** The stages follow the number of entries, until the organizer chooses or play begins. */
  proposed: boolean;
  /** Such as "3 rounds, then a knockout of the top 4". */
  summary: string;
  /** A rough guess at the whole. */
  minutes: number;
}
export interface Stage {
  format: "swiss" | "round_robin" | "knockout" | "double_knockout";
  length: Length;
  /** Swiss needs it. It cuts a round robin short. */
  rounds: number | null;
  /** How many go on to a knockout from the rounds before it. */
  top: number | null;
  /** Where a knockout's last game is longer than the others. */
  final: Length1 | null;
}
/** With neither a target nor hands, a game ends as the house rules say. */
export interface Length { target: number | null; hands: number | null; minutes: number | null }
/** With neither a target nor hands, a game ends as the house rules say. */
export interface Length1 { target: number | null; hands: number | null; minutes: number | null }
export interface RoundInfo {
  id: number;
  /** Such as "Round 2 of 3" or "Semifinals". */
  name: string;
  /** Such as "To 300, or 35 minutes". */
  length: string;
  minutes: number | null;
  /** None until the clock is started. Once it is past, time has been called. */
  ends_at: number | null;
  tables: number;
  finished: number;
}
export interface YourPart {
  person: number;
  /** By someone else, so only an organizer can withdraw the entry. */
  typed: boolean;
  entry: EntryInfo;
  /** In the latest round. */
  game: GameInfo | null;
  side: (0 | 1) | null;
  standing: StandingInfo | null;
  /** Has no more games to play. */
  out: boolean;
}
/** A team or, with changing partners, one person. */
export interface EntryInfo {
  id: number;
  /** The team's own, or else "Ann & Bo". */
  name: string;
  /** Empty if it has no name of its own. */
  team: string;
  members: MemberInfo[];
  /** One of a team, with no partner yet. */
  alone: boolean;
  withdrawn: boolean;
}
export interface MemberInfo {
  person: number;
  name: string;
  /** By a phone. */
  claimed: boolean;
}
export interface GameInfo {
  id: number;
  /** Send it back with a result, so that nobody overwrites what they have not seen. */
  revision: number;
  /** From 1. 0 for those who do not play. */
  table: number;
  /** A bye is a win, and a rest is not. Neither has a second side, or a result. */
  kind: "cards" | "online" | "bye" | "rest";
  /** In a knockout, such as "Semifinal". */
  label: string;
  /** @minItems 2 @maxItems 2 */
  sides: [GameSide, GameSide];
  status: "playing" | "reported" | "disputed" | "done";
  reports: GameReport[];
  result: GameScore | null;
  /** Online, once it has opened: the table is at `/t/ID`. */
  table_id: string | null;
  /** Online, until it has begun: when those who are missing are no longer waited for. */
  starts_by: number | null;
  /** With real cards: the id by which its score is kept. */
  fixture: string | null;
}
export interface GameSide {
  /** Such as "Ann & Bo", "Ann & a bot" or "Two bots". Empty opposite a bye. */
  name: string;
  entries: number[];
  /** Of its people. */
  names: string[];
  bots: number;
}
export interface GameReport {
  /** None for a forfeit. */
  scores: [number, number] | null;
  /** None if both sides forfeit. */
  winner: (0 | 1) | null;
  by: 0 | 1;
}
export interface GameScore {
  /** None for a forfeit. */
  scores: [number, number] | null;
  /** None if both sides forfeit. */
  winner: (0 | 1) | null;
}
export interface StandingInfo {
  place: number;
  entry: number;
  name: string;
  /** With byes, and those that were granted. */
  wins: number;
  losses: number;
  granted: number;
  opponents_wins: number;
  difference: number;
  /** What parts it from the nearest entry with as many wins. */
  tie_break: ("opponents_wins" | "difference" | "lot") | null;
  /** Such as "Winner", "Semifinal" or "Withdrawn". */
  note: string;
}
/** For organizers. */
export interface Desk {
  /** Only the first organizer can remove others, or delete the tournament. */
  owner: boolean;
  organizers: OrganizerInfo[];
  /** The name of the round that can be drawn now. */
  next_round: string | null;
  /** If none can, and the tournament is not over. */
  why_not: string | null;
  /** To this round: from late entries and byes, or a knockout's games that are ready. */
  tables_to_add: number;
  may_undo: boolean;
  may_enter: boolean;
}
export interface OrganizerInfo { person: number; name: string; you: boolean }
export interface TournamentEdit {
  change:
    | JoinTournament
    | ClaimName
    | BecomeOrganizer
    | ReportScore
    | WithdrawEntry
    | RenameEntry
    | ReleaseName
    | ChangePlan
    | AddEntries
    | ReinstateEntry
    | MakeTeam
    | SubstitutePlayer
    | GrantWins
    | DrawRound
    | ChangeRound
    | SetClock
    | SwapEntries
    | ChangeTable
    | SetResult
    | ClearResult
    | RemoveOrganizer;
}
/** The first name is the caller's. */
export interface JoinTournament {
  type: "join";
  entry: NewEntry;
  /** An entry that is alone, to make a team with. */
  partner_of?: number | null;
}
/** A team has two names, or a name of its own and none. One name is someone alone. */
export interface NewEntry {
  team?: string;
  /** @maxItems 2 */
  names: string[];
}
export interface ClaimName { type: "claim"; person: number }
export interface BecomeOrganizer { type: "organize"; token: string }
/** Players only. The same score from the other side confirms it, and another disputes it. */
export interface ReportScore {
  type: "report";
  game: number;
  /** @minItems 2 @maxItems 2 */
  scores: [number, number];
  /** Needed only where it is not the higher score. */
  winner?: (0 | 1) | null;
}
/** Before play begins, it is taken off the list. */
export interface WithdrawEntry { type: "withdraw"; entry: number }
export interface RenameEntry { type: "rename"; entry: number; to: NewEntry1 }
/** A team has two names, or a name of its own and none. One name is someone alone. */
export interface NewEntry1 {
  team?: string;
  /** @maxItems 2 */
  names: string[];
}
/** From the phone that has claimed it. */
export interface ReleaseName { type: "release"; person: number }
/** What is left out stays as it is. */
export interface ChangePlan {
  type: "plan";
  name?: string | null;
  venue?: ("cards" | "online") | null;
  partners?: ("fixed" | "changing") | null;
  rules?: string | null;
  absence?: ("stand_in" | "forfeit") | null;
  open?: boolean | null;
  /** Empty for those that are proposed. */
  stages?: Stage[] | null;
}
export interface AddEntries { type: "enter"; entries: NewEntry[] }
export interface ReinstateEntry { type: "reinstate"; entry: number }
/** Of two who are alone. Any who still are at a draw are paired in order. */
export interface MakeTeam { type: "team"; entry: number; other: number }
/** With no `person`, the newcomer is the partner of someone alone. */
export interface SubstitutePlayer { type: "substitute"; entry: number; person: number | null; name: string }
export interface GrantWins {
  type: "grant";
  entry: number;
  /** In all, beside those that it has earned. */
  wins: number;
  undoing?: number[];
}
export interface DrawRound {
  type: "draw";
  /** The id of the latest round, or 0. */
  after: number;
}
/** The latest one. */
export interface ChangeRound { type: "undo_round" | "add_tables" | "call_time" | "stop_clock"; round: number }
/** Starts it, or sets it again, with so long left. */
export interface SetClock { type: "clock"; round: number; seconds: number }
export interface SwapEntries {
  type: "swap";
  entry: number;
  other: number;
  /**
   * Those that they are in now, byes included.
   *
   * @maxItems 2
   */
  games: number[];
}
export interface ChangeTable { type: "to_cards" | "to_online" | "stop_waiting"; game: number }
/** Of any round. With no scores it is a forfeit, and with no winner either, of both sides. */
export interface SetResult {
  type: "result";
  game: number;
  revision: number;
  scores: [number, number] | null;
  winner?: (0 | 1) | null;
  undoing?: number[];
}
/** Of the latest round. The game is to be played, or reported, again. */
export interface ClearResult { type: "clear"; game: number; revision: number }
/** The link for organizers changes too. */
export interface RemoveOrganizer { type: "dismiss"; person: number }
export interface TournamentChanged { state: TournamentState; would_undo: WouldUndo | null }
/** Nothing has been changed. To go ahead, send the change again with these as `undoing`. */
export interface WouldUndo { games: number[]; lines: string[] }
/** All that anyone with the link may see. */
export interface TournamentBoard {
  version: number;
  entries: EntryInfo[];
  rounds: FullRound[];
  standings: StandingInfo[];
  /** While rounds lead to a knockout: how many go on. */
  cut: number | null;
  bracket: BracketColumn[];
}
export interface FullRound {
  id: number;
  /** Such as "Round 2 of 3" or "Semifinals". */
  name: string;
  /** Such as "To 300, or 35 minutes". */
  length: string;
  minutes: number | null;
  /** None until the clock is started. Once it is past, time has been called. */
  ends_at: number | null;
  tables: number;
  finished: number;
  games: GameInfo[];
}
export interface BracketColumn {
  /** A single knockout has only `winners`, down to its final. */
  part: "winners" | "losers" | "final";
  name: string;
  matches: BracketMatch[];
}
export interface BracketMatch {
  /** @minItems 2 @maxItems 2 */
  sides: [BracketSide, BracketSide];
  winner: (0 | 1) | null;
  game: number | null;
  table: number | null;
}
export interface BracketSide {
  /** An entry's, or "Bye". Empty while it is not known. */
  name: string;
  entry: number | null;
  seed: number | null;
  score: number | null;
}
export interface TournamentCode { code: string }
export interface PastedList { text: string }
/** One entry that was read from a list. With a doubt, it is only a guess. */
export interface ListLine {
  text: string;
  team: string;
  names: string[];
  doubt: string | null;
  /** The doubts that the page has a quick way to settle. */
  about: ("single" | "repeated" | "heading") | null;
}
export interface LogLine {
  seq: number;
  at: number;
  /** Empty for what happened by itself. */
  by: string;
  text: string;
}
/** The command is done, and on disk. */
export interface Ack { type: "ack"; ref: number | null }
/** Answered by `hint`. */
export interface AskHint {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "hint";
}
/** Answered by `warning`. It does not make the move. */
export interface AskWarning {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "check";
  /** A card, or a bid as a number. */
  move: string;
}
export interface BlunderWarning {
  type: "warning";
  ref: number | null;
  /** None if the move is no clear blunder, or the coach was not free to look. */
  text: string | null;
}
/** In place of a `state`, for most cards. It closes a decision, and ends the seat's turn. */
export interface CardPlayed {
  type: "card";
  seq: number;
  seat: number;
  card: string;
  /** Of its trick, so far. */
  winner: number;
  turn: number;
  /** What else has changed. */
  play: object;
}
export interface Change {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
}
/** New lines, or with `backlog` the recent ones, which replace those that the page has. */
export interface Chat {
  type: "chat";
  backlog: boolean;
  lines: ChatLine[];
  /** You have turned on what strangers type. Until then, you are sent only their quick phrases. */
  open: boolean;
}
export interface ChatLine {
  id: number;
  /** Opaque, and to you the same for all of one person's lines: for muting. */
  speaker: string;
  name: string;
  seat: number | null;
  yours: boolean;
  text: string;
}
export interface Command {
  /** Any number; the answer repeats it. */
  ref?: number | null;
}
/** Names the `play.decision` that it answers, so sent twice it plays once, with two acks. */
export interface Decide {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
}
/** The socket closes next, and the page should not reconnect by itself. */
export interface Goodbye {
  type: "goodbye";
  /** `no_guest`: fetch `/api/home` for a cookie, and try once more. */
  cause: "reload" | "no_table" | "no_guest" | "signed_out" | "banned" | "limit";
  reason: string;
}
export interface Hint { type: "hint"; ref: number | null; advice: Advice }
/** Something of yours has changed: fetch it again. */
export interface Notice { type: "notice"; topic: "people" | "invitations" | "match" | "tournament" | "clubs" }
export interface Pong { type: "pong"; ref: number | null }
/** The body of every 4xx and 5xx. */
export interface Problem { error: string }
/** Nothing has changed, and `reason` is a sentence for the player. */
export interface Refused {
  type: "refused";
  ref: number | null;
  reason: string;
  /** The server could not do it just now: send it again in a second. */
  retry: boolean;
}
export interface SendBid {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "bid";
  bid:
    | number
    | ("blind" | "partner")
    | ("blind6" | "blind7" | "blind8" | "blind9" | "blind10" | "blind11" | "blind12" | "blind13");
}
export interface SendChat {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "chat";
  text: string;
}
export interface SendClaim {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "claim";
}
export interface SendDraw {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "draw";
  /** The top card, rather than the next. */
  keep: boolean;
}
/**
 * A seated page sends this as soon as it sees a `deal.next` that its seat has not added to.
 *
 * The first deal waits a few seconds for it.
 */
export interface SendEntropy {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  type: "entropy";
  hash: string;
  value: string;
}
export interface SendLook {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  type: "look";
  hand_number: number;
  /** Has your partner look instead, where it has left a blind contract to you. */
  for_bot?: boolean;
}
export interface SendNextHand {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  type: "next_hand";
  /** The hand that has just ended, or been thrown in. */
  hand_number: number;
}
export interface SendPass {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "pass";
  /** @maxItems 17 */
  cards: string[];
}
/**
 * `start`: host only. `leave`: gives up your seat, and ends a game against bots.
 * `back`: takes your seat back from a stand-in. `rematch`: sets `room.rematch`.
 * `ping` is answered by `pong`.
 */
export interface SendPlain {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "start" | "leave" | "back" | "rematch" | "ping";
}
export interface SendPlay {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "play";
  card: string;
}
/** Host only. Someone removed cannot sit or chat until they are readmitted. */
export interface SendRemoval {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "remove" | "readmit";
  person: string;
}
export interface SendRename {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "rename";
  name: string;
}
/** Host only; what is left out stays. The rules are fixed once the game starts. */
export interface SendSettings {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "settings";
  rules?: string | null;
  level?: ("beginner" | "casual" | "strong" | "expert") | null;
  /** Seconds a turn: 0 for none, or 10 to 300. */
  clock?: number | null;
  listed?: boolean | null;
  hints?: boolean | null;
}
/** Takes a free seat, or a bot's once the game has started. */
export interface SendSit {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "sit";
  seat: number;
}
/** Host only, and not during a hand: the two seats change occupants. */
export interface SendSwap {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "swap";
  seat: number;
  other: number;
}
/** Goes back to before your last move of this hand. */
export interface SendTakeBack {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "take_back";
}
export interface SendThrowIn {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  seat: number;
  decision: number;
  type: "throw_in";
}
/** Host only. */
export interface SendVacate {
  /** Any number; the answer repeats it. */
  ref?: number | null;
  /** Random. Sent again with the same key, the command is acknowledged and not repeated. */
  key?: string | null;
  type: "vacate";
  seat: number;
}
export interface SignIn {
  /** The person has agreed to add this device's own history to that player's. */
  merge?: boolean;
}
/**
 * One for each event that the page can see, never held back. Each section is a patch, or null.
 *
 * The first on a socket has no `event`: draw it without animation. It is whole, but for the rules
 * and the sheet if the page has given their digest.
 */
export interface State {
  type: "state";
  /** How many events the table has had. */
  seq: number;
  now: number;
  /** Of the rules and the sheet. A page that reconnects gives it, and its last `seq`. */
  digest: string;
  event: Happening | null;
  room: object | null;
  play: object | null;
  sheet: object | null;
  deal: object | null;
}
