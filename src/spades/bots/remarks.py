"""What a bot tells its partner, after the hand, of a move that they would query."""

from typing import Literal

import numpy as np

from spades.bots.habits import Habit
from spades.bots.kernel.playouts import BAGS, MADE, TO_THE_END
from spades.bots.knowledge import HONEST, Knowledge
from spades.bots.leans import counted_hands, rate_beside_partner
from spades.bots.rollouts import play_out, score_endings
from spades.rules import View

Aim = Literal["bags", "their_bags", "contract", "set"]

_DEALS = 160
_PLAYS: dict[Habit, str] = {
    "refusal": "passed up the trick that made our contract",
    "overtaking": "took your trick with the {card}",
    "thrown_ace": "threw the {card}",
}
_AIMS: dict[Aim, str] = {
    "bags": "to avoid a bag",
    "their_bags": "to give them a bag",
    "contract": "as our contract was safer that way",
    "set": "to try to set them",
}


def on_a_bid(known: Knowledge, bid: int) -> str | None:
    """Where the partner's way of bidding has moved this bid, and the score sheet shows why."""
    if known.leans is HONEST:
        return None
    plain, allowing = (
        max(it, key=it.__getitem__) for it in (known.rate(), rate_beside_partner(known))
    )
    hands, change = counted_hands(known.view), bid - plain
    said, took = sum(bid for bid, _ in hands), sum(tricks for _, tricks in hands)
    if bid != allowing or min(bid, plain) < 1 or abs(change) != 1 or change * (took - said) <= 0:
        return None
    lately = "In an earlier hand" if len(hands) == 1 else f"Over {len(hands)} earlier hands"
    ours = "one more" if change > 0 else "one fewer"
    return f"{lately} you bid {said} and took {took}, so I bid {ours}."


def on_a_howler(view: View) -> str:
    why = "as that gave us the best chance of the game"
    return f"In trick {view.trick_number} I gave up our nil, {why}."


def on_a_habit(known: Knowledge, habit: Habit, unusual: int, natural: int) -> str | None:
    if not (known.limit.allows(_DEALS) and (aim := _aim_of(known, unusual, natural))):
        return None
    play = _PLAYS[habit].format(card=known.card(unusual).name.lower())
    return f"In trick {known.view.trick_number} I {play}, {_AIMS[aim]}."


def _aim_of(known: Knowledge, unusual: int, natural: int) -> Aim | None:
    """What the card gains most of, in points, over the natural one. None if nothing shows."""
    view = known.view
    ours = view.rules.side_of(view.seat)
    deals, weights = known.sample(_DEALS)
    ends, _ = play_out(known, deals, np.array([natural, unusual]), TO_THE_END, known.for_the_game)
    results = score_endings(view, ends).results
    change = np.average(results[1] - results[0], axis=0, weights=weights)
    contracts = change[:, MADE] * [20 * view.contract(side) for side in range(view.rules.sides)]
    bags = change[:, BAGS] * max(view.rules.bag_share - view.rules.bag_points, 0)
    gains: dict[Aim, float] = {
        "contract": contracts[ours],
        "set": contracts[ours] - contracts.sum(),
        "bags": -bags[ours],
        "their_bags": bags.sum() - bags[ours],
    }
    if gains["bags"] >= gains["their_bags"] / 2:  # One trick is often both; ours is the plainer.
        gains["their_bags"] = min(gains["their_bags"], gains["bags"])
    aim = max(gains, key=gains.__getitem__)
    return aim if gains[aim] > 0 else None
