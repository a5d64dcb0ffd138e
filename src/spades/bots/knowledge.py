"""A view in the kernel's terms. This is all that `strong` and `expert` know of a game."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.kernel.game.position import TRUMP, TRUMPS, Positions, natural_card
from spades.kernel.game.translate import bit_of, card_at, start_of_hand, to_bits, to_cards
from spades.kernel.network.dense import Networks
from spades.kernel.network.policy import open_choices, rate_choices
from spades.kernel.playouts import LOOK
from spades.kernel.sampling.dealing import UNSEEN, Unseen, count_deals
from spades.kernel.sampling.guessing import SIGNALS, Guesser, guess_deals
from spades.kernel.sampling.inference import OBSERVATION, replay, sample_deals
from spades.kernel.scratch import new_scratch
from spades.kernel.weights import load_guesser, load_imitators, load_networks
from spades.rules import BLIND, SUITS, Bid, Card, Look, Move, Pass, Play, View, tricks_bid

WEIGHTS = Path(__file__).with_name("weights")
STYLE_ODDS = (0.7, 0.26, 0.04)
"""That another seat plays like the network, like `casual` or like `beginner`, before it moves."""
_WARY_STYLE_ODDS = (0.4, 0.4, 0.2)
_NO_STRANGERS = (1, 0, 0)
_ANY_NUMBER = 16
_GUESSED_PLAYS = range(4, 32)
"""Before these, weighing deals by the few moves is cheap. After them, it is worth its cost."""


@cache
def shipped_networks() -> Networks:
    return load_networks(WEIGHTS / "networks.npz", load_imitators(WEIGHTS / "imitators.npz"))


@cache
def shipped_guesser() -> Guesser:
    return load_guesser(WEIGHTS / "guesser.npz")


class Knowledge:
    """The position of a seat that is on turn, and deals of the cards that it cannot see."""

    def __init__(self, view: View, seed: int, bag_costs: Sequence[int] | None = None) -> None:
        if not view.on_turn:
            raise ValueError("A bot chooses only when it is on turn.")
        deck = view.rules.pack
        self.view = view
        self.networks = shipped_networks()
        self.scratch = new_scratch(seed)
        self._now = start_of_hand(
            view.rules, view.dealer, no_bids=view.bids_itself, bag_costs=bag_costs
        )
        self._now["blind"] = [bid == BLIND for bid in view.bids]
        bids = [view.bids[seat] for seat in view.bidding_order if view.bids[seat] is not None]
        moves = [*map(tricks_bid, bids), *map(bit_of(deck).__getitem__, view.plays)]
        self._history = np.zeros(len(moves), OBSERVATION)
        replay(self._now, np.array(moves, np.int64), self._history)
        self.hand = to_bits(deck, view.hand or ())
        self.position = self._now[0]
        self.position["hands"][view.seat] = self.hand

    def rate(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """The choices open, and the network's logit for each."""
        scratch = self.scratch
        rate_choices(self.position, self.networks, scratch, open_choices(self.position))
        count = scratch["choice_count"]
        return scratch["choices"][:count].copy(), scratch["logits"][:count].copy()

    def move(self, choice: int) -> Move:
        """From the kernel's terms, in which a card stands for its run."""
        view, deck = self.view, self.view.rules.pack
        if view.hand is None:
            return Look(view.seat) if choice == LOOK else Bid(view.seat, BLIND)
        if view.must_pass:
            return Pass(view.seat, to_cards(deck, int(choice)))
        if view.phase == "bidding":
            return Bid(view.seat, int(choice))
        return Play(view.seat, self.card(choice))

    def card(self, choice: int) -> Card:
        return card_at(self.view.rules.pack)[natural_card(self.position, choice)]

    def copies(self, how_many: int) -> Positions:
        """Of the position, with no hand but the seat's own."""
        return np.repeat(self._now, how_many)

    def sample(self, how_many: int) -> tuple[Positions, NDArray[np.float64]]:
        """Whole deals and their weights, which are on one scale from call to call."""
        deals, weights, unseen = self.copies(how_many), np.ones(how_many), self.unseen
        # A blind bid must not rest on a hope that the opponents are weak.
        unseen["styles"] = _NO_STRANGERS if self.view.hand is None else STYLE_ODDS
        if self._can_guess():
            signals = np.zeros(1, SIGNALS)[0]
            guess_deals(unseen, self._history, signals, shipped_guesser(), self.scratch, deals)
        else:
            sample_deals(unseen, self._observations, self.networks, self.scratch, deals, weights)
        return deals, weights

    def sample_warily(self, how_many: int) -> tuple[Positions, NDArray[np.float64]]:
        """Deals that fit only what is certain, among players who may be of any style."""
        deals, weights, unseen = self.copies(how_many), np.ones(how_many), self.unseen
        unseen["styles"] = _WARY_STYLE_ODDS
        sample_deals(unseen, self._history[:0], self.networks, self.scratch, deals, weights)
        return deals, weights

    def _can_guess(self) -> bool:
        """The guesser is quick, but cannot honour a passed card or a bid that counts spades."""
        view = self.view
        return (
            len(view.plays) in _GUESSED_PLAYS
            and view.phase == "playing"
            and view.rules.bidding not in ("whiz", "mirror")
            and not view.passed
        )

    @cached_property
    def _observations(self) -> NDArray[Any]:
        """The others' moves, less bids made on cards that were unseen or have since changed."""
        view, before = self.view, self._history["before"]
        silent = np.array(
            [view.bids[seat] == BLIND or self._exchanged(seat) for seat in view.rules.seats]
        )
        no_observation = (before["turn"] == view.seat) | (before["bids_due"] > 0) & silent[
            before["turn"]
        ]
        observations: NDArray[Any] = self._history[~no_observation]
        return observations

    def _exchanged(self, seat: int) -> bool:
        view = self.view
        if view.phase == "passing":  # A playout makes the other side's exchange itself.
            return seat == view.rules.partner_of(view.seat) and bool(view.received)
        return view.phase == "playing" and seat in view.passers

    @cached_property
    def unseen(self) -> Unseen:
        view, position = self.view, self.position
        unseen = np.zeros(1, UNSEEN)[0]
        unseen["seats"] = others = list(view.rules.seats_from(view.seat)[1:])
        if view.hand is None:
            return unseen
        opposite = others[len(others) // 2]
        with_partner = to_bits(view.rules.pack, view.passed) & int(position["live"]) & ~self.hand
        unseen["placed"][[view.seat, opposite]] = self.hand, with_partner
        unseen["cards"] = cards = int(position["live"]) & ~self.hand & ~with_partner
        played = dict.fromkeys(view.rules.seats, 0)
        for trick in view.tricks:
            for seat, card in trick.plays:
                played[seat] |= 1 << bit_of(view.rules.pack)[card]
        room = {seat: view.rules.tricks_a_hand - played[seat].bit_count() for seat in others}
        room[opposite] += cards.bit_count() - sum(room.values())
        unseen["room"] = list(room.values())
        voids = position["voids"][others, None] >> np.arange(len(SUITS)) & 1
        # Trust the bids' counts of spades, then only the voids, then nothing: another program's
        # position can be one that no deal explains, and it still deserves a legal answer.
        for trust in (2, 1, 0):
            unseen["fewest"] = 0
            unseen["most"] = np.where(voids * trust, 0, _ANY_NUMBER)
            for index, seat in enumerate(others if trust == 2 else ()):
                if self._bid_counts_spades(seat):
                    left = tricks_bid(view.bids[seat]) - (played[seat] & TRUMPS).bit_count()
                    unseen["fewest"][index, TRUMP] = max(left, 0)
                    unseen["most"][index, TRUMP] = min(left, unseen["most"][index, TRUMP])
            if count_deals(unseen):
                break
        return unseen

    def _bid_counts_spades(self, seat: int) -> bool:
        bid, style = self.view.bids[seat], self.view.rules.bidding
        counted = style == "mirror" or (style == "whiz" and bid != 0)
        return counted and isinstance(bid, int) and not self._exchanged(seat)
