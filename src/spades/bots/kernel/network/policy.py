"""The networks' opinion of a position, and playouts that follow it."""

import math

from spades.bots.kernel.game.bidding import bids_fall_short, legal_bids, make_bid, stretched
from spades.bots.kernel.game.deal import DISCARD, KEEP, deal_again, draw, move_on
from spades.bots.kernel.game.position import (
    NETWORK,
    Position,
    before_play,
    distinct_cards,
    natural_card,
    play_card,
    step_to,
)
from spades.bots.kernel.game.scoring import lead_in_points
from spades.bots.kernel.intrinsics import lowest
from spades.bots.kernel.jit import compiled, entry_point
from spades.bots.kernel.network.critic_features import describe_table
from spades.bots.kernel.network.dense import Networks, run
from spades.bots.kernel.network.features import (
    BID_INPUTS,
    CARD_INPUTS,
    describe_bid,
    describe_play,
    flag,
    list_bids,
    list_cards,
)
from spades.bots.kernel.scratch import OUTPUTS_A_CHOICE, RECALLED_BITS, Scratch, random_fraction

POINTS_A_UNIT = 100.0
"""The critic answers in hundreds of points."""
_TRICKS_CHEAPER_THAN_CRITIC = 2
_MIXER = 0x1E3779B97F4A7C15


@entry_point
def open_choices(position: Position) -> int:
    if position.draws_left:
        return 1 << KEEP | 1 << DISCARD
    return legal_bids(position) if position.bids_due else distinct_cards(position)


@compiled
def make_choice(position: Position, choice: int) -> None:
    """One of `open_choices`, where a card stands for its run."""
    if not before_play(position):
        play_card(position, natural_card(position, choice))
        return
    if position.draws_left:
        draw(position, choice)
    else:
        make_bid(position, choice)
    move_on(position)


@compiled
def describe_choices(position: Position, scratch: Scratch, choices: int) -> None:
    bidding = before_play(position)
    if bidding:
        describe_bid(position, scratch)
        list_bids(position, scratch, choices)
    else:
        describe_play(position, scratch)
        list_cards(position, scratch, choices)
    style = position.styles[position.turn]  # The imitators have an input more for each.
    flag(scratch, (BID_INPUTS if bidding else CARD_INPUTS) + style - 1, style != NETWORK)


@entry_point
def rate_choices(position: Position, networks: Networks, scratch: Scratch, choices: int) -> int:
    """Fill `scratch.choices` and `scratch.logits`, and return the index of the best."""
    describe_choices(position, scratch, choices)
    return _rate_described(position, networks, scratch)


@compiled
def _rate_described(position: Position, networks: Networks, scratch: Scratch) -> int:
    if position.styles[position.turn] == NETWORK:
        run(networks.bids if before_play(position) else networks.cards, scratch)
    else:
        run(networks.imitated_bids if before_play(position) else networks.imitated_cards, scratch)
    best = 0
    for index in range(scratch.choice_count):
        logit = 0.0
        for part in range(OUTPUTS_A_CHOICE):
            logit += scratch.sums[scratch.outputs[OUTPUTS_A_CHOICE * index + part]]
        scratch.logits[index] = logit
        if logit > scratch.logits[best]:
            best = index
    return best


@compiled
def softmax(scratch: Scratch, sharpness: float) -> None:
    """Turn the logits into `scratch.chances`."""
    total, top = 0.0, -math.inf
    for index in range(scratch.choice_count):
        top = max(top, scratch.logits[index])
    for index in range(scratch.choice_count):
        scratch.chances[index] = math.exp(sharpness * (scratch.logits[index] - top))
        total += scratch.chances[index]
    for index in range(scratch.choice_count):
        scratch.chances[index] /= total


@compiled
def draw_choice(scratch: Scratch) -> int:
    mark, index = random_fraction(scratch), 0
    while index + 1 < scratch.choice_count and mark > scratch.chances[index]:
        mark -= scratch.chances[index]
        index += 1
    return int(scratch.choices[index])


@compiled
def first_choice(position: Position, networks: Networks, scratch: Scratch) -> int:
    choices = open_choices(position)
    if choices & (choices - 1) == 0:
        return lowest(choices)
    return int(scratch.choices[rate_choices(position, networks, scratch, choices)])


@compiled
def _playout_choice(position: Position, networks: Networks, scratch: Scratch) -> int:
    """The first choice, moved by the seat's lean. A scratch must be used with one set of networks.

    Playouts of one deal often show a seat the same inputs again, so answers are kept under a hash
    of those, in its lowest byte.
    """
    choices = open_choices(position)
    if choices & (choices - 1) == 0:
        return lowest(choices)
    describe_choices(position, scratch, choices)
    key = (1 + before_play(position)) * _MIXER
    for index in range(scratch.used):
        key = (key ^ scratch.rows[index]) * _MIXER
    for index in range(OUTPUTS_A_CHOICE * scratch.choice_count):
        key = (key ^ scratch.outputs[index]) * _MIXER
    slot = key >> 64 - RECALLED_BITS & (1 << RECALLED_BITS) - 1
    if scratch.recalled[slot] >> 8 != key >> 8:
        scratch.recalled[slot] = key & ~255 | _rate_described(position, networks, scratch)
    choice = scratch.choices[scratch.recalled[slot] & 255]
    leaning = choice + position.leans[position.turn] * (position.bids_due > 0)
    return int(leaning if min(choice, leaning) > 0 and choices >> leaning & 1 else choice)


@compiled
def play_on(position: Position, networks: Networks, scratch: Scratch, tricks_left: int) -> None:
    """Every seat makes the network's first choice, until only so many tricks are left."""
    while True:
        if bids_fall_short(position):
            deal_again(position, scratch)
        if not (before_play(position) or position.in_trick or position.tricks_left > tricks_left):
            return
        make_choice(position, stretched(position, _playout_choice(position, networks, scratch)))


@compiled
def look_ahead(position: Position, networks: Networks, scratch: Scratch, tricks_left: int) -> None:
    """`play_on` to where the critic is to be asked, or to the end if that is as quick."""
    play_on(position, networks, scratch, tricks_left * (tricks_left > _TRICKS_CHEAPER_THAN_CRITIC))


@compiled
def expected_lead(position: Position, networks: Networks, scratch: Scratch, seat: int) -> float:
    """In points, between tricks: the critic's opinion, or the score of a finished hand."""
    if position.tricks_left == 0:
        return lead_in_points(position, seat)
    describe_table(position, scratch)
    run(networks.critic, scratch)
    step = step_to(position, seat)
    if position.solo:
        return float(POINTS_A_UNIT * scratch.sums[step])
    return float(POINTS_A_UNIT * scratch.sums[0] * (-1 if step & 1 else 1))
