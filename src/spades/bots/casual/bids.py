"""Bidding: count the hand's tricks, read the other bids, weigh a nil, and mind the score."""

from spades.bots.casual.nil import nil_chance_after_passing
from spades.bots.casual.score import Outcomes, is_better, may_end
from spades.bots.certainties import bid_wins_the_game, sound_bids
from spades.bots.minimum import stretched_bid
from spades.bots.reading import Reading
from spades.rules import (
    BLIND,
    SPADES,
    Bid,
    BidValue,
    Move,
    Suit,
    ThrowIn,
    View,
    is_blind_contract,
    is_nil,
    tricks_bid,
)

# What the ace, king and queen of a side suit are worth, by the suit's length from 1 to 7.
HONOURS = (
    (1.0, 1.0, 1.0, 0.95, 0.9, 0.8, 0.65),
    (0.3, 0.7, 0.7, 0.6, 0.45, 0.3, 0.15),
    (0.1, 0.2, 0.3, 0.25, 0.1, 0.0, 0.0),
)
# The chance of cutting the first, second and third round of a side suit that we are out of.
CUTS = (0.9, 0.7, 0.3)
# These three are by the number of players.
AVERAGE_BID = {4: 3, 3: 5, 2: 6}
READ = {4: 0.1, 3: 0.1, 2: 0.35}
"""Tricks added for each that another player bids under the average."""
SCALE = {4: (1, 1, 0), 3: (1, 0.95, 1.6), 2: (0.7, 0.75, 1.8)}
"""Tricks for each counted in honours and in spades, and besides: fitted to `casual`'s own play."""
CAUTION = 0.4
"""A set costs far more than a bag, so round down unless the count is nearly there."""
LAST_SET_CAUTION = 0.5
POOR_HAND = 2.5
"""A hand of fewer tricks is thrown in where it may be, at a table of four."""
NIL_BAR = 0.47
"""The `nil_chance` that a one-trick hand needs; it leaves out the partner's cover, so it is low."""
NIL_PER_TRICK = 0.05
COVER = 1.5
"""A nil is made this many times as often as `nil_chance` says."""
DOUBT = 1.13
"""For each bid not yet made, how much better the odds must be to leave the usual bid."""
A_LOOK, A_LOOK_FOR_A_NIL = 1.5, 2
"""A blind bid must multiply the odds by this: a look may show a big hand, or a nil."""


def blind_bid(view: View) -> BidValue | None:
    contract = next(filter(is_blind_contract, view.legal_bids), None)
    usual = contract if contract and _blind_contract_pays(view, tricks_bid(contract)) else None
    if not view.legal_bids or not may_end(view) or is_nil(view.rules, view.partner_bid(view.seat)):
        return usual
    average = AVERAGE_BID[view.rules.players]
    outcomes = Outcomes(Reading(view), average)
    if view.scores[outcomes.table.side] == max(view.scores) or not outcomes.may_end_with(average):
        return usual
    blind = max(view.legal_bids[:2], key=outcomes.after_bid)
    looking = max(outcomes.after_bid(1), outcomes.after_bid(average))
    by = A_LOOK_FOR_A_NIL if view.rules.nil_value else A_LOOK
    return blind if is_better(outcomes.after_bid(blind), looking, by) else None


def _blind_contract_pays(view: View, tricks: int) -> bool:
    """Double for a little under a side's average is a good bet, unless a set would end it all."""
    rules, side = view.rules, view.rules.side_of(view.seat)
    theirs = [
        AVERAGE_BID[4] if view.bids[s] is None else tricks_bid(view.bids[s])
        for s in rules.seats_of(1 - side)
    ]
    return sum(theirs) + tricks < rules.tricks_a_hand and not view.on_last_set(side)


def _is_poor(table: Reading) -> bool:
    """Whether the hand is, and the partner's bid does not make up for it."""
    view = table.view
    average, partner_bid = AVERAGE_BID[view.rules.players], view.partner_bid(view.seat)
    support = tricks_bid(partner_bid) - average if partner_bid else 0
    return count_tricks(table) + support < POOR_HAND * average / AVERAGE_BID[4]


def choose_bid(table: Reading) -> Move:
    view = table.view
    # A sure trick is no bar to a nil that can pass it away.
    sound = view.legal_bids if view.rules.nil_exchange else sound_bids(view)
    legal = [bid for bid in sound if isinstance(bid, int)]
    numbers = [bid for bid in legal if bid or view.rules.nil_value is None]
    if not numbers:
        return Bid(view.seat, 0)
    tricks = count_tricks(table) + _room_left(view)
    wanted = _usual_bid(table, numbers, tricks)
    bid = min(numbers, key=lambda bid: abs(bid - wanted))
    if 0 in legal and 0 not in numbers and _prefers_nil(table, bid - tricks):
        bid = 0
    bid = stretched_bid(view, bid)
    poor = view.misdeal_ground and not is_nil(view.rules, bid) and _is_poor(table)
    usual = ThrowIn(view.seat) if poor else Bid(view.seat, bid)
    return _for_the_game(table, legal, bid, usual) if may_end(view) else usual


def _for_the_game(table: Reading, legal: list[int], bid: int, usual: Move) -> Move:
    """The bid likeliest to win the game, where it is clearly better than the usual one."""
    view, tricks = table.view, count_tricks(table) + 0.3
    outcomes = Outcomes(table, tricks, min(COVER * nil_chance_after_passing(table), 0.9))
    safe = max(table.sure_spades() - view.contract(table.side), 1)
    if not (outcomes.may_end_with(bid) or outcomes.may_end_with(safe)):
        return usual
    near = sorted((n for n in legal if n <= max(tricks + 5, bid)), key=lambda n: abs(n - bid))
    chances: dict[Move, float] = {Bid(view.seat, n): outcomes.after_bid(n) for n in near}
    for each in near:
        if chances[Bid(view.seat, each)] == 1 and bid_wins_the_game(view, each):
            return Bid(view.seat, each)
    if view.misdeal_ground:
        chances[ThrowIn(view.seat)] = outcomes.after_a_new_deal()
    best, doubt = max(chances, key=chances.__getitem__), DOUBT ** view.bids.count(None)
    return best if is_better(chances[best], chances[usual], doubt) else usual


def _usual_bid(table: Reading, numbers: list[int], tricks: float) -> int:
    view, rules = table.view, table.view.rules
    last_set = view.on_last_set(table.side)
    # Where a bag costs as much as a trick bid earns, there is less to gain by bidding low.
    caution = (CAUTION / 2 if rules.bag_points == -10 else CAUTION) + LAST_SET_CAUTION * last_set
    bid = min(numbers, key=lambda bid: abs(bid - tricks + caution))
    partner_bid = view.partner_bid(view.seat)
    if partner_bid is None or rules.bidding != "free":
        return bid
    # Twice the reward for the same risk is worth stretching by a trick.
    stretch = 0 if last_set or rules.ten_costs_200 else 1.25
    if rules.ten_for_200 and bid < 10 - tricks_bid(partner_bid) <= tricks + stretch:
        return 10 - tricks_bid(partner_bid)
    room = rules.tricks_a_hand - tricks_bid(partner_bid)
    if any(map(view.is_nil, table.opponents)) and view.bids.count(None) == 1:
        # Attacking a nil means giving up tricks, so one is kept in hand.
        unclaimed = rules.tricks_a_hand - sum(map(tricks_bid, view.bids))
        room = min(room, max(unclaimed - 1, bid - 2))
    return max(min(bid, room), numbers[0])


def count_tricks(table: Reading) -> float:
    """The tricks that the hand takes on average."""
    honours = sum(_honour_tricks(table, suit) for suit in table.held if suit != SPADES)
    for_honours, for_spades, besides = SCALE[table.view.rules.players]
    return for_honours * honours + for_spades * _spade_tricks(table) + besides


def _honour_tricks(table: Reading, suit: Suit) -> float:
    cards = table.held[suit]
    length = min(len(cards), len(HONOURS[0]))
    honours = reversed(table.deck.of_suit(suit))
    return sum(
        row[length - 1] for row, card in zip(HONOURS, honours, strict=False) if card in cards
    )


def _spade_tricks(table: Reading) -> float:
    """Each spade wins by rank, by length or by cutting, whichever is likeliest."""
    spades = table.held[SPADES]
    worth = []
    for place, card in enumerate(reversed(spades)):
        above = table.above(card)
        guarded = len(spades) - 1 - place >= above
        by_rank = (1.0, 0.9, 0.65, 0.4)[above] if guarded and above < 4 else 0.45 / above
        by_length = (0.0, 0.0, 0.1, 0.65, 0.95)[place] if place < 5 else 1.0
        worth.append(max(by_rank, by_length))
    short = [len(cards) for suit, cards in table.held.items() if suit != SPADES]
    cuts = sorted((chance for length in short for chance in CUTS[length:]), reverse=True)
    worth.sort()
    return sum(worth) + sum(cut * (1 - idle) for cut, idle in zip(cuts, worth, strict=False))


def _room_left(view: View) -> float:
    """Low bids elsewhere leave more for us, and high ones less."""
    others = [bid for bid in view.bids if bid is not None and bid != BLIND]
    if view.rules.bidding in ("whiz", "mirror"):
        return 0
    players = view.rules.players
    return READ[players] * sum(AVERAGE_BID[players] - tricks_bid(bid) for bid in others)


def _prefers_nil(table: Reading, overbid: float) -> bool:
    """`overbid` is how far the nearest other legal bid is beyond the hand."""
    view = table.view
    partner_bid = view.partner_bid(view.seat)
    bar = NIL_BAR + NIL_PER_TRICK * (count_tricks(table) - 1) - 0.2 * max(overbid - 0.75, 0)
    if view.rules.nil_value == 50 or table.partner is None:
        bar += 0.1
    bar += 0.05 * (4 - view.rules.players)  # Fewer cards in a trick to get under.
    if view.rules.bidding == "suicide":
        bar -= 0.25  # Otherwise the partner must be nil, with a hand that may be worse.
    elif is_nil(view.rules, partner_bid):
        bar += 0.4  # Neither of us could cover the other.
    elif partner_bid is not None:
        bar -= 0.04 * (tricks_bid(partner_bid) - AVERAGE_BID[4])
    return nil_chance_after_passing(table) > max(bar, 0.01)
