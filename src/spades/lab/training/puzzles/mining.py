"""Plays hands between `strong`'s networks, and keeps the positions that make good puzzles.

Searching is what costs, so the networks first pick out where a weaker player would go wrong, and
then a glance and a short look must each suggest a clear answer before it is put to the trials.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from itertools import count
from random import Random

from spades.bots import strong
from spades.bots.search import Analysis, Evaluation
from spades.coach.clues import clue
from spades.coach.differences import biggest_difference, mean_tricks
from spades.coach.results import Theme
from spades.coach.score import game_at_stake
from spades.coach.stakes import MEANS, Difference, Stake, rounded
from spades.coach.themes import theme_of
from spades.features.learn.puzzles.puzzle import RULES, SOLVER, Puzzle, Wrong, id_of, start, word_of
from spades.lab.training.puzzles import trials
from spades.lab.training.puzzles.difficulty import Temptations, temptations
from spades.rules import Bid, Card, Deal, Game, Move, Play, View, tricks_bid

WANTED: Mapping[Theme, int] = {
    "bid-realistically": 15,
    "read-the-bids": 28,
    "make-a-nil": 45,
    "cover-a-nil": 65,
    "break-a-nil": 105,
    "count-spades": 55,
    "save-high-spades": 35,
    "play-to-your-bid": 75,
    "set-a-contract": 70,
    "dodge-bags": 100,
    "last-hand": 35,
}
"""Fewer of those that are rare."""
_BID_THEMES: set[Theme] = {"bid-realistically", "read-the-bids"}
_NIL_THEMES: set[Theme] = {"make-a-nil", "cover-a-nil", "break-a-nil"}
_LAST_HAND_FROM = 420
_LATE = 5
"""With so few tricks left, a card often matters although the network is unsure of it."""
_LEAST_WIN_GAP = 0.15
_MOST_OF_ONE_BID: Mapping[Theme, float] = {
    "bid-realistically": 0.8,
    "read-the-bids": 0.64,
    "make-a-nil": 0.55,
}
"""The share of a theme that may have the same answer."""
_NEAR_BIDS = 2
"""A bid that is further from the answer is stored with its cost alone."""


class Miner:
    def __init__(self, kept: Iterable[Puzzle], wanted: Mapping[Theme, int] = WANTED) -> None:
        self._wanted = wanted
        self._themes: Counter[Theme] = Counter()
        self._bids: Counter[tuple[Theme, frozenset[str]]] = Counter()
        self._deals: set[frozenset[tuple[Card, ...]]] = set()
        for puzzle in kept:
            self._count(puzzle)

    def mine(self, seed: int) -> Iterator[Puzzle]:
        """At most one from each hand, until no theme is short."""
        for number in count():
            if not self._short:
                return
            if puzzle := self._from_hand(f"{seed} {number}"):
                self._count(puzzle)
                yield puzzle

    @property
    def _short(self) -> set[Theme]:
        return {theme for theme, most in self._wanted.items() if self._themes[theme] < most}

    def _count(self, puzzle: Puzzle) -> None:
        self._themes[puzzle.theme] += 1
        self._bids[puzzle.theme, frozenset(puzzle.right)] += 1
        self._deals.add(frozenset(puzzle.hand.deal.hands))

    def _from_hand(self, seed: str) -> Puzzle | None:
        random, short = Random(seed), self._short
        close = random.random() < 0.25
        bags = random.randrange(10), random.randrange(10)
        tens = range(_LAST_HAND_FROM, 500, 10) if close else range(0, 330, 10)
        scores = tuple(random.choice(tens) + bag for bag in bags)
        game = start(random.randrange(4), scores, bags).apply(Deal.shuffled(RULES, seed))
        if frozenset(game.held) in self._deals:
            return None
        while game.turn is not None and _themes_ahead(game) & short:
            view, here = game.view(game.turn), f"{seed} {len(game.moves)}"
            if len(view.legal_moves) == 1:
                game = game.apply(view.legal_moves[0])
                continue
            pull = temptations(view)
            promising = self._may_be_wanted(view, pull) and trials.stands_out(view, here)
            if promising and (puzzle := self._from_position(_turned_to_south(game), here)):
                return puzzle
            game = game.apply(pull.strongs_choice)
        return None

    def _may_be_wanted(self, view: View, pull: Temptations) -> bool:
        """By the networks alone, which cost far less than any search."""
        if not (right := _likely_right(view, pull)):
            return False
        better = pull.strongs_choice
        worse = max((move for move in pull.strong if move not in right), key=pull.of)
        if isinstance(better, Bid):
            theme = theme_of(view, better, worse, None)
            return not _is_last_hand(view) and self._has_room(theme, map(word_of, right))
        return any(self._theme(view, better, worse, each) for each in _open_stakes(view))

    def _from_position(self, game: Game, seed: str) -> Puzzle | None:
        view = game.view(SOLVER)
        pull, analysis = temptations(view), trials.look(view, f"{seed} look", trials.LOOK)
        right = trials.likely_answer(analysis)
        if not right or not self._theme_if_wanted(view, pull, analysis, right):
            return None
        answer = trials.confirmed(view, seed, right, analysis)
        theme = answer and self._theme_if_wanted(view, pull, answer.analysis, right)
        return _puzzle(game, pull, answer, theme) if answer and theme else None

    def _theme_if_wanted(
        self, view: View, pull: Temptations, analysis: Analysis, right: tuple[Move, ...]
    ) -> Theme | None:
        best, wrong = analysis.best, _wrong_by_temptation(analysis, right, pull)
        better, worse = best.moves[0], wrong[0].moves[0]
        theme = self._theme(view, better, worse, _difference(view, best, wrong[0]))
        if isinstance(better, Bid):
            return theme if self._has_room(theme, map(word_of, right)) else None
        if theme == "last-hand":
            decides = best.win_chance - max(c.win_chance for c in wrong) >= _LEAST_WIN_GAP
            if not decides or len(right) > 1:
                return None
        return theme if _by_luck(view, analysis, right) <= 0.5 else None

    def _theme(
        self, view: View, better: Move, worse: Move, found: Difference | None
    ) -> Theme | None:
        """None unless it is short, and a card has a clue that the solver could have seen."""
        theme = theme_of(view, better, worse, found.stake if found else None)
        if isinstance(better, Play) and isinstance(worse, Play):
            if _is_last_hand(view):
                theme = "last-hand" if game_at_stake(view) else None
            if not clue(view, found, better.card, worse.card):
                return None
        return theme if theme in self._short else None

    def _has_room(self, theme: Theme | None, bids: Iterable[str]) -> bool:
        if theme is None or theme not in self._short:
            return False
        most = _MOST_OF_ONE_BID[theme] * self._wanted[theme]
        return self._bids[theme, frozenset(bids)] < most


def _is_last_hand(game: Game | View) -> bool:
    return min(game.scores) >= _LAST_HAND_FROM


def _themes_ahead(game: Game) -> set[Theme]:
    """Those that the rest of the hand could yield, so that one with none is not played on."""
    if game.phase == "bidding":
        return {"last-hand"} if _is_last_hand(game) else set(WANTED) - {"last-hand"}
    nil_bid = any(map(game.is_nil, RULES.seats))
    if _is_last_hand(game):
        return set() if nil_bid else {"last-hand"}
    return set(WANTED) - _BID_THEMES - {"last-hand"} - (set() if nil_bid else _NIL_THEMES)


def _open_stakes(view: View) -> list[Difference]:
    """What a card is most likely to change, without figures: any live nil outweighs the rest."""
    side = RULES.side_of(view.seat)
    nils: list[Stake] = ["own_nil", "their_nil", "partner_nil", "their_nil"]
    seats = zip(nils, RULES.seats_from(view.seat), strict=True)
    stakes = [(stake, seat) for stake, seat in seats if view.nil_is_alive(seat)]
    if not stakes:
        sides: list[tuple[Stake, int]] = [("contract", side), ("set", 1 - side)]
        stakes = [each for each in sides if view.contract_state(each[1]) == "open"]
        stakes += [("bags", side)] * (len(stakes) < 2)
    return [Difference(stake, whose, 0, 0) for stake, whose in stakes]


def _likely_right(view: View, pull: Temptations) -> list[Move]:
    """What `strong` is sure of, where a weaker level would choose something else."""
    right = [pull.strongs_choice]
    if len(pull.strong) == 1:
        return []
    if view.phase == "bidding":  # Only nil, and the lowest bids, ever stand far enough apart.
        low = [Bid(view.seat, bid) for bid in range(3)]
        right = [bid for bid in low if pull.strong[bid] > 0.25]
        sure, found = sum(pull.strong[bid] for bid in right) > 0.99, 0.85
    else:
        sure, found = pull.certainty > (3 if view.tricks_left <= _LATE else 20), 0.6
    weaker = pull.beginner, pull.casual
    missed = any(sum(level[move] for move in right) < found for level in weaker)
    return right if sure and missed else []


def _turned_to_south(game: Game) -> Game:
    """The same hand, with the seat on turn as the solver."""
    assert game.turn is not None and game.deal is not None
    seats = RULES.seats_from(RULES.next_seat(game.turn, -SOLVER))
    scores, bags = (tuple(of[seat % 2] for seat in seats[:2]) for of in (game.scores, game.bags))
    dealt = start(seats.index(game.dealer), scores, bags)
    moves = [replace(move, seat=seats.index(move.seat)) for move in game.moves]
    return reduce(Game.apply, moves, dealt.apply(Deal(tuple(game.deal.hands[s] for s in seats))))


def _wrong_by_temptation(
    analysis: Analysis, right: tuple[Move, ...], pull: Temptations
) -> list[Evaluation]:
    wrong = [choice for choice in analysis.choices if choice.moves[0] not in right]
    return sorted(wrong, key=lambda choice: -pull.of(choice.moves[0]))


def _by_luck(view: View, analysis: Analysis, right: tuple[Move, ...]) -> float:
    """Nobody guesses among all the bids, so a bid counts as one of three."""
    if view.phase == "bidding":
        return len(right) / 3
    return sum(len(analysis.of(move).moves) for move in right) / len(view.legal_moves)


def _difference(view: View, best: Evaluation, other: Evaluation) -> Difference | None:
    better, worse, side = best.moves[0], other.moves[0], RULES.side_of(view.seat)
    if not isinstance(better, Bid) or not isinstance(worse, Bid):
        return biggest_difference(view, best, other)
    if abs(tricks_bid(better.bid) - tricks_bid(worse.bid)) > _NEAR_BIDS:
        return None
    if not better.bid or not worse.bid:
        made = (choice.nils_made[view.seat] or 0 for choice in (best, other))
        return Difference("own_nil", view.seat, *made)
    if tricks_bid(worse.bid) < tricks_bid(better.bid):
        return Difference("tricks", side, mean_tricks(best), mean_tricks(other))
    return Difference("contract", side, best.contracts_made[side], other.contracts_made[side])


def _puzzle(game: Game, pull: Temptations, answer: trials.Answer, theme: Theme) -> Puzzle:
    view, analysis = game.view(SOLVER), answer.analysis
    best, end = analysis.best, game.apply(analysis.best.moves[0])
    while end.turn is not None:
        end = end.apply(strong.decide(end.view(end.turn), 0).move)

    def words(choice: Evaluation) -> str:
        return " ".join(map(word_of, choice.moves))

    def wrong(choice: Evaluation) -> Wrong:
        if found := _difference(view, best, choice):
            is_mean = found.stake in MEANS
            better, worse = (round(it, 1) if is_mean else rounded(it) for it in found[2:])
            found = found._replace(better=better, worse=worse)
        win_cost = round(100 * (best.win_chance - choice.win_chance))
        return Wrong(words(choice), round(best.points - choice.points), win_cost, found)

    return Puzzle(
        id=id_of(view),
        theme=theme,
        rating=pull.rating(answer.right, _by_luck(view, analysis, answer.right)),
        dealer=game.dealer,
        scores=game.scores,
        bags=game.bags,
        line=" ".join(map(word_of, end.moves)),
        at=len(game.moves),
        proven=answer.proven,
        right=tuple(words(c) for c in analysis.choices if c.moves[0] in answer.right),
        wrong=tuple(map(wrong, _wrong_by_temptation(analysis, answer.right, pull))),
    )
