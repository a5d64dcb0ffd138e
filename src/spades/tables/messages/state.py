"""A table as one person sees it. Times are milliseconds since 1970, by the server's clock."""

from typing import Annotated, Any, Literal

from pydantic import WithJsonSchema

from spades.levels import Level
from spades.rules import ContractState, NilState, Phase, Suit
from spades.tables.faces import Face
from spades.tables.messages.base import BidCode, CardCode, Message, Seat
from spades.tables.messages.rules import RulesInfo
from spades.tables.settings import Kind, Status

Patch = Annotated[dict[str, Any], WithJsonSchema({"tsType": "object"})]
"""The fields that have changed. So is an object within it, which names a list's items by index."""


class Person(Message):
    id: str | None
    """Theirs at this table alone; None for a bot."""
    name: str
    """Nobody else at the table has it."""


class SeatInfo(Person):
    occupant: Literal["nobody", "person", "bot"]
    face: Face | None
    level: Level
    """Of the bot that sits here, or would."""
    engine: str | None
    """The name of the server owner's own bot, if that sits here instead."""
    partner: Seat | None
    host: bool
    away: bool
    stand_in: bool
    """A bot is playing for this person."""
    ready: bool
    """Has pressed "Next hand"."""


class BoardInfo(Message):
    """One hand of the daily deals, or of a challenge."""

    set_id: str
    number: int
    of: int


class RoomState(Message):
    id: str
    review_id: str
    """Opens the finished hands, and no seat or chat."""
    kind: Kind
    status: Status
    you: Seat | None
    """None for a spectator."""
    your_id: str
    your_name: str
    you_host: bool
    seats: list[SeatInfo]
    open_seats: list[Seat]
    """Those that you may take now."""
    spectators: int
    watching: list[Person]
    removed: list[Person]
    rules: RulesInfo
    clock: int
    """Seconds a turn; 0 for none."""
    listed: bool
    hints: bool
    practice: bool
    rated: bool
    strangers: bool
    """A quick match."""
    tournament: str | None
    club: str | None
    """The id that the club's link begins with. It lets nobody in."""
    last_hand: bool
    """In a tournament, unless it ends in a tie."""
    closed: bool
    """By the server's owner."""
    board: BoardInfo | None
    paused: bool
    """Nobody is playing, so the game waits."""
    next_hand_at: int | None
    rematch: str | None
    """The table that follows this one."""
    series: list[int]
    """By side: games won against these same sides, through rematches and with this one."""


class PlayedCard(Message):
    seat: Seat
    card: CardCode


class TrickState(Message):
    cards: list[PlayedCard]
    winner: Seat
    """So far."""


class SeatPlay(Message):
    bid: BidCode | None
    nil: NilState | None
    tricks: int
    cards: int
    """How many it holds."""


class SideState(Message):
    seats: list[Seat]
    score: int
    bags: int
    sets: int
    """Counted only where they can lose the game."""
    sets_running: int
    """The same, for sets in a row."""
    new_bags: int
    """Those of this hand so far."""
    contract: int
    """Bid so far."""
    needs: int
    """Tricks still to take; below zero, overtricks."""
    state: ContractState
    tricks: int
    """All that it has taken."""


class Counter(Message):
    gone: list[CardCode]
    voids: list[list[Suit]]
    """By seat."""


class Misdeal(Message):
    seat: Seat
    cards: list[CardCode]
    ground: str
    """What the hand lacked: "no spades". Empty, like `cards`, where the bids were too low."""


class Remark(Message):
    seat: Seat
    text: str


class PlayState(Message):
    """After a hand's last card the phase is `dealing` or `over`: the hand is still on show, and
    the scores are the new ones. The seats have no cards before the first deal.
    """

    decision: int
    phase: Phase
    hand_number: int
    deal_number: int
    """The hand's number, and one more for each misdeal so far."""
    misdeal: Misdeal | None
    """From a throw-in until the cards are dealt again."""
    dealer: Seat
    turn: Seat | None
    """Who must act. A bot leaves a blind contract to a human partner."""
    for_bot: bool
    """That is so now: the seat on turn chooses only whether to bid one."""
    turn_ends_at: int | None
    casual_stood_in: list[Seat]
    """Where, in this hand, `casual` has moved for a stronger bot."""
    hurried: list[Seat]
    """Where, in this hand, a bot has cut a search short."""
    remarks: list[Remark]
    """Bots' reasons for their unusual cards, once the hand is over."""
    bids_itself: bool
    seats: list[SeatPlay]
    sides: list[SideState]
    spades_broken: bool
    trick: TrickState | None
    """In progress. A trick's fourth card moves it to `last_trick` at once."""
    last_trick: TrickState | None
    winner: int | None
    """A side."""
    counter: Counter | None
    """Where hints are allowed."""
    hand: list[CardCode] | None
    """Clubs, diamonds, hearts, spades, each low to high. None while face down, or watching."""
    blind_nil_open: bool
    blind_contract_open: bool
    """These two say what a look would give up."""
    offered: CardCode | None
    """The top card, on your turn to draw."""
    drawn: list[CardCode]
    discards: list[CardCode]
    """The card that you kept at each turn of the draw, and the one that you did not."""
    misdeal_ground: str | None
    """What your hand lacks, if you may throw it in now."""
    legal_bids: list[BidCode]
    legal_cards: list[CardCode]
    restriction: str | None
    """Why the other bids or cards are not legal."""
    must_pass: int
    passed: list[CardCode]
    received: list[CardCode]
    can_claim: bool
    can_take_back: bool


class ScoreLine(Message):
    kind: Literal["contract", "set", "tricks", "nil", "bags", "penalty"]
    text: str
    """Such as "Bid 5, took 7" or "Blind nil failed"."""
    seat: Seat | None
    """Whose nil."""
    points: int


class SideResult(Message):
    lines: list[ScoreLine]
    points: int
    score: int
    bags: int


class HandResult(Message):
    number: int
    players: list[Person]
    """By seat, as they sat then. Empty away from the table."""
    bids: list[BidCode | None]
    tricks: list[int]
    sides: list[SideResult]


class Sheet(Message):
    earlier: int
    """How many hands of a very long game are left out, before these."""
    opening_scores: list[int]
    hands: list[HandResult]
    ending: str | None
    """Why the game ended, as a sentence."""


class Seal(Message):
    deal_number: int
    hand_number: int
    hash: str
    added: list[Seat]
    """The seats whose randomness is in."""


class DealProof(Message):
    """All that docs/deals.md needs to redo a finished hand's deal."""

    deal_number: int
    hand_number: int
    hash: str
    secret: str
    entropy: list[str]
    """By seat; empty where a seat added none."""
    deck: list[CardCode]
    """Before the shuffle."""
    hands: list[list[CardCode]]
    stock: list[CardCode]
    """What two players drew from, top card first. Their `hands` are then empty."""


class DealState(Message):
    next: Seal | None
    """For the hand about to be dealt."""
    current: Seal | None
    """For the hand in play."""
    proof: DealProof | None
    """For the last deal to end. None where the cards were given rather than shuffled."""


class Happening(Message):
    """What a `state` is news of, for the animations and the live region."""

    kind: Literal[
        "dealt",
        "drew",
        "threw_in",
        "looked",
        "bid",
        "passed",
        "played",
        "took_back",
        "stood_in",
        "timed_out",
        "returned",
        "left",
        "other",
    ]
    seat: Seat | None = None
    bid: BidCode | None = None
    card: CardCode | None = None
    claimed_by: Seat | None = None
    """Set on each card that a claim plays out."""


class State(Message):
    """One for each event that the page can see, never held back. Each section is a patch, or null.

    The first on a socket has no `event`: draw it without animation. It is whole, but for the rules
    and the sheet if the page has given their digest.
    """

    type: Literal["state"] = "state"
    seq: int
    """How many events the table has had."""
    now: int
    digest: str
    """Of the rules and the sheet. A page that reconnects gives it, and its last `seq`."""
    event: Happening | None
    room: Patch | None
    play: Patch | None
    sheet: Patch | None
    deal: Patch | None


class CardPlayed(Message):
    """In place of a `state`, for most cards. It closes a decision, and ends the seat's turn."""

    type: Literal["card"] = "card"
    seq: int
    seat: Seat
    card: CardCode
    winner: Seat
    """Of its trick, so far."""
    turn: Seat
    play: Patch
    """What else has changed."""


class ChatLine(Message):
    id: int
    speaker: str
    """Opaque, and to you the same for all of one person's lines: for muting."""
    name: str
    seat: Seat | None
    yours: bool
    text: str


class Chat(Message):
    """New lines, or with `backlog` the recent ones, which replace those that the page has."""

    type: Literal["chat"] = "chat"
    backlog: bool
    lines: list[ChatLine]
    open: bool
    """You have turned on what strangers type. Until then, you are sent only their quick phrases."""
