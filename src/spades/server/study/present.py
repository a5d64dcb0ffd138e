"""Studies, for the page, which knows no rules."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import reduce

from spades.records import RecordedHand
from spades.review.results import Decision, SeatReview, costliest
from spades.rules import BLIND, SEATS, Bid, BidValue, Game, Look, Move, Pass, Rules, is_nil
from spades.server.messages import study as messages
from spades.server.present.play import trick_state
from spades.server.present.rules import rules_info
from spades.server.present.sheet import hand_result
from spades.server.study.study import Study, StudyHand


async def outline(study: Study, viewer: str, names: Mapping[str, str]) -> messages.StudyOutline:
    hands = []
    for hand in study.hands:
        hands.append(_hand_outline(hand, viewer, names))
        await asyncio.sleep(0)  # Reading a hand plays it through; live games come first.
    return messages.StudyOutline(
        id=study.id,
        kind=study.summary.kind,
        rules=rules_info(study.hands[0].played.before.rules),
        hands=hands,
        warnings=list(study.summary.warnings),
        in_progress=study.summary.in_progress,
    )


def review(study: Study, hands: Sequence[int], found: Sequence[SeatReview]) -> messages.Review:
    """A stand-in's moves are shown, and charged to nobody."""
    own = [
        replace(each, decisions=tuple(d for d in each.decisions if d.move not in hand.by_others))
        for hand, each in zip((study.hands[n] for n in hands), found, strict=True)
    ]
    return messages.Review(
        hands=[
            messages.HandReview(
                hand=n,
                judgements=[_judgement(study.hands[n], d) for d in whole.decisions],
                points_lost=sum(d.cost for d in theirs.decisions if d.verdict == "mistake"),
                win_before=whole.win_before,
                win_after=whole.win_after,
            )
            for n, whole, theirs in zip(hands, found, own, strict=True)
        ],
        costliest=[_moment(study, hands[place], decision) for place, decision in costliest(own)],
    )


def replay(hand: RecordedHand) -> messages.Replay:
    game, frames = hand.dealt, []
    for move in hand.moves:
        frames.append(_frame(game, move))
        game = game.apply(move)
    return messages.Replay(
        rules=rules_info(game.rules),
        dealer=hand.before.dealer,
        scores=list(hand.before.scores),
        bags=list(hand.before.bags),
        frames=[*frames, _frame(game, None)],
    )


def _hand_outline(hand: StudyHand, viewer: str, known: Mapping[str, str]) -> messages.HandOutline:
    game, finished, lineup = hand.played.game, hand.played.finished, hand.lineup
    seats = [
        messages.StudySeat(
            name=lineup.names(known)[seat],
            you=lineup.players[seat] == viewer,
            bot=lineup.levels[seat] if lineup.levels and not lineup.players[seat] else None,
            side=game.rules.side_of(seat),
            bid=_bid_word(game.rules, game.bids[seat]),
            tricks=game.tricks_won[seat],
        )
        for seat in SEATS
    ]
    return messages.HandOutline(seats=seats, result=finished and hand_result(finished))


def _judgement(hand: StudyHand, decision: Decision) -> messages.Judgement:
    stand_in = decision.move in hand.by_others
    return messages.Judgement.model_validate(asdict(decision) | {"stand_in": stand_in})


def _moment(study: Study, index: int, decision: Decision) -> messages.CostlyMoment:
    hand = study.hands[index].played
    view = reduce(Game.apply, hand.moves[: decision.move], hand.dealt).view(decision.seat)
    leader = view.trick.leader if view.trick else view.seat
    first = leader if view.phase == "playing" else view.bidding_order[0]
    return messages.CostlyMoment(
        hand=index,
        judgement=_judgement(study.hands[index], decision),
        held=list(view.hand or ()),
        promoted=list(view.rules.pack.promoted),
        order=[(first + step) % 4 for step in SEATS],
        bids=[_bid_word(view.rules, bid) for bid in view.bids],
        tricks=list(view.tricks_won),
        trick=trick_state(view.trick).cards if view.trick else [],
        cards=_move(view.rules, hand.moves[decision.move]).cards,
    )


def _frame(game: Game, move: Move | None) -> messages.ReplayFrame:
    return messages.ReplayFrame(
        held=[list(cards) for cards in game.held],
        bids=[_bid_word(game.rules, bid) for bid in game.bids],
        tricks=list(game.tricks_won),
        trick=trick_state(game.tricks[-1]) if game.tricks else None,
        trick_number=len(game.plays) // 4 + 1 if game.phase == "playing" else None,
        next=move and _move(game.rules, move),
        playable=game.in_play,
    )


def _move(rules: Rules, move: Move) -> messages.ReplayMove:
    seat = move.seat
    match move:
        case Look():
            return messages.ReplayMove(seat=seat, kind="look", bid=None, cards=[])
        case Bid():
            bid = _bid_word(rules, move.bid)
            return messages.ReplayMove(seat=seat, kind="bid", bid=bid, cards=[])
        case Pass():
            return messages.ReplayMove(seat=seat, kind="pass", bid=None, cards=list(move.cards))
    return messages.ReplayMove(seat=seat, kind="card", bid=None, cards=[move.card])


def _bid_word(rules: Rules, bid: BidValue | None) -> str | None:
    if bid is None:
        return None
    return "blind nil" if bid == BLIND else "nil" if is_nil(rules, bid) else str(bid)
