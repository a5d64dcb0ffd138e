"""Self-play that writes examples for the networks.

At a decision, each plausible choice is tried on the same deal, played on a little and valued by
the critic. The luck of the deal cancels between them, and no choice has to be sampled to be judged.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.deal import deal
from spades.bots.kernel.game.position import NETWORK, Positions, before_play, play_card, seat_at
from spades.bots.kernel.game.scoring import lead_in_points
from spades.bots.kernel.intrinsics import lowest
from spades.bots.kernel.jit import compiled, entry_point
from spades.bots.kernel.network.critic_features import describe_table
from spades.bots.kernel.network.dense import Networks, run
from spades.bots.kernel.network.features import MOST_FLAGS
from spades.bots.kernel.network.policy import (
    POINTS_A_UNIT,
    describe_choices,
    draw_choice,
    expected_lead,
    look_ahead,
    make_choice,
    open_choices,
    rate_choices,
    softmax,
)
from spades.bots.kernel.scratch import (
    MOST_CHOICES,
    OUTPUTS_A_CHOICE,
    Scratch,
    random_fraction,
)
from spades.bots.kernel.selfplay.hands import varied_card

CRITIC_OUTPUTS = 8
"""From the leader round: each seat's lead in points, then (as an aid) its tricks to come."""

CHOICE_EXAMPLE = np.dtype(
    [
        ("flags", "i2", MOST_FLAGS),
        ("outputs", "i2", MOST_CHOICES * OUTPUTS_A_CHOICE),
        ("choices", "i8", MOST_CHOICES),
        ("points", "f4", MOST_CHOICES),
        ("count", "i2"),
        ("is_bid", "i2"),
    ]
)
CRITIC_EXAMPLE = np.dtype(
    [
        ("flags", "i2", MOST_FLAGS),
        ("target", "f4", CRITIC_OUTPUTS),
        ("seats", "i2", 4),
        ("tricks", "i2", 4),
    ]
)
_PLAUSIBLE = 0.005
_SHARE_OF_LONG_SHOTS_TRIED = 0.25
_SHARE_OF_PLAYS_WRITTEN = 0.5
_TRUST_IN_LATER_TRICKS = 0.6  # The lambda of TD(lambda).
_TRICKS_A_UNIT = 3.0


@compiled
def copy_flags(scratch: Scratch, flags: NDArray[np.int16]) -> None:
    for index in range(len(flags)):  # Padded with input 0, which is always on.
        flags[index] = scratch.rows[index] if index < scratch.used else 0


@compiled
def _write_choices(
    table: Positions, networks: Networks, scratch: Scratch, example: Any, depth: int
) -> bool:
    """Value the plausible choices just rated at `table[0]`. False if there is only one."""
    position = table[0]
    softmax(scratch, 1.0)
    kept = 0
    long_shots = _SHARE_OF_LONG_SHOTS_TRIED / (3 if position.bids_due else 1)
    for index in range(scratch.choice_count):
        if scratch.chances[index] > _PLAUSIBLE or random_fraction(scratch) < long_shots:
            example.choices[kept] = scratch.choices[index]
            for part in range(OUTPUTS_A_CHOICE):
                output = scratch.outputs[OUTPUTS_A_CHOICE * index + part]
                example.outputs[OUTPUTS_A_CHOICE * kept + part] = output
            kept += 1
    if kept < 2:
        return False
    example.count, example.is_bid = kept, before_play(position)
    describe_choices(position, scratch, open_choices(position))
    copy_flags(scratch, example.flags)
    stop = position.tricks_left - depth - (not before_play(position))
    for index in range(kept):
        table[1] = table[0]
        make_choice(table[1], example.choices[index])
        look_ahead(table[1], networks, scratch, stop)
        example.points[index] = expected_lead(table[1], networks, scratch, position.turn)
    return True


@compiled
def _note_table(table: Positions, networks: Networks, scratch: Scratch, example: Any) -> None:
    """Record the table, with the critic's present opinion by seat as a first target."""
    position = table[0]
    describe_table(position, scratch)
    copy_flags(scratch, example.flags)
    run(networks.critic, scratch)
    for step in range(4):
        seat = example.seats[step] = seat_at(position, step)
        example.target[seat] = scratch.sums[step]
        example.target[4 + seat] = scratch.sums[4 + step] + position.tricks[seat] / _TRICKS_A_UNIT
        example.tricks[seat] = position.tricks[seat]


@compiled
def _set_targets(table: Positions, examples: NDArray[Any], scratch: Scratch) -> None:
    """Work back from the finished hand, blending its result with the critic's later opinions."""
    blend = scratch.logits
    for seat in range(4):
        blend[seat] = lead_in_points(table[0], seat) / POINTS_A_UNIT * (seat < table[0].players)
        blend[4 + seat] = table[0].tricks[seat] / _TRICKS_A_UNIT
    for index in range(len(examples) - 1, -1, -1):
        example, opinion = examples[index], scratch.chances
        for output in range(CRITIC_OUTPUTS):
            opinion[output] = example.target[output]
        for step in range(4):
            seat = example.seats[step]
            example.target[step] = blend[seat]
            example.target[4 + step] = blend[4 + seat] - example.tricks[seat] / _TRICKS_A_UNIT
        for output in range(CRITIC_OUTPUTS):
            blend[output] += (1 - _TRUST_IN_LATER_TRICKS) * (opinion[output] - blend[output])


@entry_point
def play_for_networks(
    starts: Positions,
    sharpness: NDArray[np.float64],
    depth: int,
    networks: Networks,
    scratch: Scratch,
    table: Positions,
    choice_examples: NDArray[Any],
    critic_examples: NDArray[Any],
) -> tuple[int, int]:
    """Deal and play out each start, leaving it finished. Returns how many examples of each kind.

    `sharpness[hand, seat]` is how closely that seat keeps to the network, bidding and then playing.
    """
    choices_written = tables_written = 0
    for hand in range(len(starts)):
        table[0] = starts[hand]
        position, first_table = table[0], tables_written
        deal(position, scratch)
        while position.tricks_left:
            playing = not before_play(position)
            if playing and position.in_trick == 0 and position.tricks_left > 2:
                _note_table(table, networks, scratch, critic_examples[tables_written])
                tables_written += 1
            choices = open_choices(position)
            choice = lowest(choices)
            if choices & (choices - 1):
                rate_choices(position, networks, scratch, choices)
                softmax(scratch, sharpness[hand, position.turn, 1 if playing else 0])
                choice = draw_choice(scratch)
                bidding = not playing and not position.draws_left
                wanted = bidding or random_fraction(scratch) < _SHARE_OF_PLAYS_WRITTEN
                if wanted and position.styles[position.turn] == NETWORK:
                    example = choice_examples[choices_written]
                    choices_written += _write_choices(table, networks, scratch, example, depth)
            if playing:
                play_card(position, varied_card(position, scratch, choice))
            else:
                make_choice(position, choice)
        _set_targets(table, critic_examples[first_table:tables_written], scratch)
        starts[hand] = table[0]
    return choices_written, tables_written
