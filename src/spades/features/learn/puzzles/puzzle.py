"""A puzzle, and the file that holds them: one JSON array on each line."""

from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from spades.app.errors import NotFound
from spades.coach.results import Theme
from spades.coach.stakes import Difference
from spades.rules import Bid, Card, Deal, Game, Move, Play, PlayedHand, Rules, View, add_card
from spades.rules.tricks import Trick

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
RULES = Rules(blind_nil="off")
SOLVER = 2
"""South."""


class NoPuzzle(NotFound):
    sentence = "There is no such puzzle. Check the link."


class Wrong(NamedTuple):
    moves: str
    """A bid, or cards that are equals. Moves are words: a number is a bid, and `KH` a card."""
    cost: int
    """Points behind the best."""
    win_cost: int
    """Percentage points of the chance of winning."""
    difference: Difference | None


class Puzzle(NamedTuple):
    id: str
    theme: Theme
    rating: int
    dealer: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    line: str
    """Every bid and card of the hand, with the best answer among them. It gives the deal too."""
    at: int
    """How many of those come before the question."""
    proven: bool
    right: tuple[str, ...]
    """Each is a bid, or cards that are equals. The best is first."""
    wrong: tuple[Wrong, ...]
    """The most tempting first."""
    retired: bool = False
    """Its answer is clear only among weaker players. It is not set, but its link still opens."""

    @property
    def hand(self) -> PlayedHand:
        before = start(self.dealer, self.scores, self.bags).public
        moves = _moves(self.line.split(), before.bidding_order)
        cards = [move for move in moves if isinstance(move, Play)]
        hands = (RULES.pack.sort(c.card for c in cards if c.seat == seat) for seat in RULES.seats)
        return PlayedHand(before, Deal(tuple(hands)), moves)

    @property
    def view(self) -> View:
        hand = self.hand
        return PlayedHand(hand.before, hand.deal, hand.moves[: self.at]).game.view(SOLVER)


def start(dealer: int, scores: tuple[int, ...], bags: tuple[int, ...]) -> Game:
    """Before the deal, at a hand's number that suits the scores."""
    return Game(RULES, dealer=dealer, scores=scores, bags=bags, hand_number=2 + max(scores) // 70)


def id_of(view: View) -> str:
    """Made from what the solver sees, so it is the same whenever and however it is mined."""
    seen = [view.dealer, *view.scores, *view.bags, *view.bids, *view.plays, *(view.hand or ())]
    return sha256(" ".join(map(str, seen)).encode()).hexdigest()[:8]


def word_of(move: Move) -> str:
    assert isinstance(move, Bid | Play)
    return str(move.bid if isinstance(move, Bid) else move.card)


def first_move(words: str, seat: int = SOLVER) -> Bid | Play:
    word = words.split()[0]
    return Bid(seat, int(word)) if word.isdigit() else Play(seat, Card(word))


def read(file: Path) -> list[Puzzle]:
    return list(map(TypeAdapter(Puzzle).validate_json, file.read_bytes().splitlines()))


def as_lines(puzzles: Iterable[Puzzle]) -> bytes:
    return b"".join(to_json(puzzle) + b"\n" for puzzle in puzzles)


@cache
def shipped() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read(SHIPPED)}


def _moves(words: Sequence[str], bidders: Sequence[int]) -> tuple[Move, ...]:
    moves: list[Move] = list(map(first_move, words, bidders))
    tricks: tuple[Trick, ...] = ()
    seat = bidders[0]
    for card in map(Card, words[len(bidders) :]):
        moves.append(Play(seat, card))
        tricks = add_card(RULES, tricks, seat, card)
        seat = tricks[-1].winner if tricks[-1].complete else RULES.next_seat(seat)
    return tuple(moves)
