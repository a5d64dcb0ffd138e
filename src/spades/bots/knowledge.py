"""A view in the kernel's terms. This is all that `strong` and `expert` know of a game."""

from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel import tuning
from spades.bots.kernel.game.deal import KEEP
from spades.bots.kernel.game.position import (
    ANY_LEAD,
    LONGEST_HAND,
    SEATS,
    TRUMP,
    TRUMPS,
    Positions,
    natural_card,
    others_of,
)
from spades.bots.kernel.game.translate import bit_of, card_at, start_of_hand, to_bits, to_cards
from spades.bots.kernel.network.dense import Networks
from spades.bots.kernel.network.policy import open_choices, rate_choices
from spades.bots.kernel.playouts import GO_BLIND, LOOK, THROW_IN
from spades.bots.kernel.sampling.dealing import UNSEEN, Unseen, count_deals
from spades.bots.kernel.sampling.guessing import SIGNALS, Guesser, guess_deals
from spades.bots.kernel.sampling.inference import OBSERVATION, replay, sample_deals
from spades.bots.kernel.sampling.weighing import nothing_judged, weigh_deals
from spades.bots.kernel.scratch import new_scratch
from spades.bots.kernel.weights import load_guesser, load_imitators, load_networks
from spades.bots.odds import Floats
from spades.bots.outlook import outlook, points_mislead
from spades.bots.time_limit import TimeLimit
from spades.rules import (
    BLIND,
    PARTNER,
    SUITS,
    Bid,
    BidValue,
    Card,
    Discard,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
    View,
    is_blind_contract,
    tricks_bid,
)

WEIGHTS = Path(__file__).with_name("weights")
StyleOdds = tuple[float, ...] | tuple[tuple[float, ...], ...]
"""That a seat plays like the network, `casual` or `beginner`: for all, or each from the left."""
STYLE_ODDS = tuple((1 - sum(odds), *odds) for odds in tuning.STRANGERS)
_NO_STRANGERS = (1, 0, 0)
LEANS = (-1, 0, 1)
"""Tricks that a partner may bid beyond its hand."""
HONEST = np.array([0.0, 1.0, 0.0])


@cache
def networks_in(path: Path) -> Networks:
    return load_networks(path, load_imitators(WEIGHTS / "imitators.npz"))


def shipped_networks() -> Networks:
    return networks_in(WEIGHTS / "networks.npz")


@cache
def shipped_guesser() -> Guesser:
    return load_guesser(WEIGHTS / "guesser.npz")


def bid_number(bid: BidValue | None) -> int:
    """As the kernel's `make_bid` takes it."""
    return -tricks_bid(bid) if is_blind_contract(bid) else tricks_bid(bid)


class Knowledge:
    """The position of a seat that is on turn, and deals of the cards that it cannot see."""

    def __init__(
        self,
        view: View,
        seed: int,
        weights_file: Path | None = None,
        limit: TimeLimit | None = None,
        effort: float = 1.0,
        leans: Floats = HONEST,
    ) -> None:
        """`leans` is the chance of each of `LEANS`, for the seat's partner."""
        if not view.on_turn:
            raise ValueError("A bot chooses only when it is on turn.")
        deck, side = view.rules.pack, view.rules.side_of(view.seat)
        self.view, self.leans = view, leans
        self.for_the_game = view.hand is None or points_mislead(view, side)
        self.networks = networks_in(weights_file) if weights_file else shipped_networks()
        self.scratch = new_scratch(seed)
        self.limit, self._effort = limit or TimeLimit(), effort
        self._judged: dict[StyleOdds, NDArray[Any]] = defaultdict(nothing_judged)
        self._now = start_of_hand(
            view.rules,
            view.dealer,
            no_bids=view.bids_itself,
            bag_costs=outlook(view, side).bag_costs,
        )
        self.position = position = self._now[0]
        position["blind"][: view.rules.players] = [bid == BLIND for bid in view.bids]
        if view.phase == "playing" and view.club_leader is None:
            position["first_trick"] = ANY_LEAD
        bidders = [seat for seat in view.bidding_order if view.bids[seat] not in (None, PARTNER)]
        moves = [(seat, bid_number(view.bids[seat])) for seat in bidders]
        moves += [(seat, bit_of(deck)[card]) for t in view.tricks for seat, card in t.plays]
        self._history = np.zeros(len(moves), OBSERVATION)
        seats, choices = np.array(moves, np.int64).reshape(-1, 2).T.copy()
        replay(self._now, seats, choices, self._history)
        self.hand = to_bits(deck, view.hand or ())
        if not view.must_pass:
            position["turn"] = view.seat
        position["hands"][view.seat ^ 2] = to_bits(deck, view.discards)
        position["hands"][view.seat] = self.hand
        if view.offered:
            position["draws_left"] = view.draws_left
            position["offered"] = bit_of(deck)[view.offered]

    def rate(self, choices: int = 0) -> dict[int, float]:
        """The network's logit for each of a set of choices, or else for those that are open."""
        scratch = self.scratch
        rate_choices(self.position, self.networks, scratch, choices or open_choices(self.position))
        count = scratch["choice_count"]
        return dict(
            zip(*(scratch[it][:count].tolist() for it in ("choices", "logits")), strict=True)
        )

    def move(self, choice: int) -> Move:
        """From the kernel's terms, in which a card stands for its run."""
        view, deck = self.view, self.view.rules.pack
        if view.hand is None:
            blind = {bid_number(bid) or GO_BLIND: Bid(view.seat, bid) for bid in view.legal_bids}
            return Look(view.seat) if choice == LOOK else blind[choice]
        if view.offered:
            return Keep(view.seat) if choice == KEEP else Discard(view.seat)
        if view.must_pass:
            return Pass(view.seat, to_cards(deck, int(choice)))
        if view.phase == "bidding":
            return ThrowIn(view.seat) if choice == THROW_IN else Bid(view.seat, int(choice))
        return Play(view.seat, self.card(choice))

    def card(self, choice: int) -> Card:
        # On a club trick, the higher clubs of the run may not be legal.
        bit = choice if self.view.is_club_trick else natural_card(self.position, choice)
        return card_at(self.view.rules.pack)[bit]

    def scaled(self, deals: int) -> int:
        """How many to sample, where full effort would sample these."""
        return max(round(deals * self._effort), 8)

    def copies(self, how_many: int) -> Positions:
        """Of the position, with no hand but the seat's own."""
        return np.repeat(self._now, how_many)

    def sample(self, how_many: int, styles: StyleOdds = STYLE_ODDS) -> tuple[Positions, Floats]:
        """Whole deals and their weights, which are on one scale from call to call."""
        view, unseen, scratch = self.view, self.unseen, self.scratch
        deals, weights = self.copies(how_many), np.ones(how_many)
        unseen["styles"] = self._styles(styles)
        if self.leans is not HONEST:
            shares = (np.arange(how_many) + 0.5) / how_many
            deals["leans"][:, view.seat ^ 2] = np.searchsorted(self.leans.cumsum(), shares) - 1
        if not self._can_guess():
            sample_deals(unseen, self._observations, self.networks, scratch, deals, weights)
            return deals, weights
        signals, chances = np.zeros(1, SIGNALS)[0], np.empty(how_many)
        nils, networks = self._nils, (shipped_guesser(), self.networks)
        guess_deals(
            unseen, self._history, nils, signals, *networks, scratch, new_scratch(0), deals, chances
        )
        if view.tricks_left > tuning.LAST_TRICKS or view.rules.has_draw:
            return deals, weights
        unseen["styles"], judged = self._styles(styles), self._judged[styles]
        weigh_deals(unseen, self._observations, self.networks, scratch, judged, deals, weights)
        return deals, (weights / chances) ** tuning.TRUST_IN_PLAYS

    def _styles(self, odds: StyleOdds) -> StyleOdds:
        """The imitators know only tables of four, and no blind bid may rest on weak opponents."""
        view = self.view
        return odds if view.rules.players == SEATS and view.hand is not None else _NO_STRANGERS

    def _can_guess(self) -> bool:
        """The guesser is quick, but cannot honour a passed card or a bid that counts spades."""
        view = self.view
        return (
            (bool(view.discards) or not view.rules.has_draw)
            and view.phase == "playing"
            and view.rules.bidding not in ("whiz", "mirror")
            and not view.passed
        )

    @cached_property
    def _observations(self) -> NDArray[Any]:
        """The others' moves, less bids made on cards that were unseen or have since changed."""
        view, before = self.view, self._history["before"]
        blind = [bid == BLIND or is_blind_contract(bid) for bid in view.bids]
        silent = np.array([blind[seat] or self._exchanged(seat) for seat in view.rules.seats])
        silent_bid = (before["bids_due"] > 0) & silent[before["turn"]]
        observations: NDArray[Any] = self._history[(before["turn"] != view.seat) & ~silent_bid]
        return observations

    @cached_property
    def _nils(self) -> NDArray[Any]:
        seen = self._observations
        before = seen["before"]
        nil = (before["bids_due"] > 0) & (seen["choice"] == 0) & (before["nil_value"] > 0)
        return np.asarray(seen[nil])

    def _exchanged(self, seat: int) -> bool:
        view = self.view
        if view.phase == "passing":  # A playout makes the other side's exchange itself.
            return seat == view.rules.partner_of(view.seat) and bool(view.received)
        return view.phase == "playing" and seat in view.passers

    @cached_property
    def unseen(self) -> Unseen:
        view, position = self.view, self.position
        rules, unseen = view.rules, np.zeros(1, UNSEEN)[0]
        unseen["seats"] = others = others_of(rules.players, view.seat)
        if view.hand is None:
            return unseen
        # Opposite is a partner, who holds the cards passed, or the seat's own discards.
        opposite, rest = others[1], int(position["live"]) & ~self.hand
        placed = to_bits(rules.pack, (*view.passed, *view.discards)) & rest
        unseen["placed"][[view.seat, opposite]] = self.hand, placed
        unseen["cards"] = cards = rest & ~placed
        if view.offered:
            unseen["cards"] ^= to_bits(rules.pack, [view.offered])
            unseen["room"][0] = view.cards_held(others[0])
            return unseen
        played = dict.fromkeys(range(SEATS), 0)
        for trick in view.tricks:
            for seat, card in trick.plays:
                played[seat] |= 1 << bit_of(rules.pack)[card]
        room = {seat: rules.tricks_a_hand - played[seat].bit_count() for seat in others}
        room[opposite] += cards.bit_count() - sum(room.values())
        unseen["room"] = list(room.values())
        voids = position["voids"][others, None] >> np.arange(len(SUITS)) & 1
        # Trust the bids' counts of spades, then only the voids, then nothing: another program's
        # position can be one that no deal explains, and it still deserves a legal answer.
        for trust in (2, 1, 0):
            unseen["fewest"] = 0
            unseen["most"] = np.where(voids * trust, 0, LONGEST_HAND)
            for index, seat in enumerate(others if trust == 2 else ()):
                if seat in rules.seats and self._bid_counts_spades(seat):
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
