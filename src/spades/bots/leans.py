"""How a partner bids: a trick too few, as the networks do, or a trick too many."""

import numpy as np

from spades.bots.kernel import tuning
from spades.bots.knowledge import HONEST, LEANS, Knowledge
from spades.bots.odds import Floats
from spades.rules import View

_EVERY_BID = 2**14 - 1


def counted_hands(view: View) -> list[tuple[int, int]]:
    """The partner's bid and tricks, in each earlier hand where it bid a number."""
    if (partner := view.rules.partner_of(view.seat)) is None:
        return []
    hands = ((hand.bids[partner], hand.tricks[partner]) for hand in view.earlier)
    return [(bid, tricks) for bid, tricks in hands if isinstance(bid, int) and bid > 0]


def leans_of_partner(view: View) -> Floats:
    """The chance of each of `LEANS`, for a seat that is to bid beside a number, or before one."""
    partners, hands = view.partner_bid(view.seat), counted_hands(view)
    free = view.phase == "bidding" and view.hand is not None and view.rules.bidding == "free"
    if not (free and hands and (partners is None or (isinstance(partners, int) and partners > 0))):
        return HONEST
    under, over = tuning.LEANERS
    chances = usual = np.array([under, 1 - under - over, over])
    for bid, tricks in hands:
        # Luck regresses: whoever took many tricks had bid fewer, and whoever took few had bid more.
        excess = bid - (tricks + tuning.LUCK * (tuning.PIVOT - tricks))
        # No one hand tells much, as the score or a nil may have called for its bid.
        chances = chances * np.exp(-((np.clip(excess, -2, 2) - LEANS) ** 2) / 2)
        chances = (1 - tuning.CHANGE) * chances / chances.sum() + tuning.CHANGE * usual
    return chances


def rate_beside_partner(known: Knowledge) -> dict[int, float]:
    """The network's logit for each choice. A bid is rated as the contract that it would make."""
    logits = known.rate()
    if known.leans is HONEST:
        return logits
    bids, partner = known.position["bids"], known.view.seat ^ 2
    said, mixed = int(bids[partner]), dict.fromkeys(logits, 0.0)
    for lean, chance in zip(LEANS, known.leans, strict=True):
        # It is as if the partner had bid what it holds, and left the difference to us.
        bids[partner] = max(said - lean, 1) if said > 0 else said
        moved = said - bids[partner] if said > 0 else lean
        as_if = known.rate(_EVERY_BID)
        for bid in mixed:
            mixed[bid] += chance * as_if[bid and min(max(bid + moved, 1), max(as_if))]
    bids[partner] = said
    return mixed
