"""Outlines, reviews and replays, for the page, which knows no rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import reduce

from spades.coach.results import CLAIMED, Decision, SeatReview, costliest
from spades.history.history import History, HistoryHand, bid_word
from spades.learn.mistakes import better_choices
from spades.protocol.messages import history as messages
from spades.protocol.present.board_table import board_info, board_result, rules_at
from spades.protocol.present.play import trick_state
from spades.protocol.present.sheet import hand_result
from spades.rules import Bid, Discard, Game, Keep, Look, Move, Pass, PlayedHand, ThrowIn, View
from spades.tables.results import HandScore
from spades.tables.settings import Board


def outline(history: History, hands: Sequence[messages.HandOutline]) -> messages.HistoryOutline:
    return messages.HistoryOutline(
        id=history.id,
        kind=history.summary.kind,
        rules=rules_at(history.hands[0].played.before.rules, history.summary.board),
        hands=list(hands),
        warnings=list(history.summary.warnings),
        in_progress=history.summary.in_progress,
        board=board_info(history.summary.board),
    )


def review(history: History, hands: Sequence[int], found: Sequence[SeatReview]) -> messages.Review:
    """Moves that the seat's player did not choose are shown, and charged to nobody."""
    own = [
        replace(each, decisions=tuple(d for d in each.decisions if not _not_chosen(hand, d.move)))
        for hand, each in zip((history.hands[n] for n in hands), found, strict=True)
    ]
    return messages.Review(
        hands=[
            messages.HandReview(
                hand=n,
                judgements=[_judgement(history.hands[n], d) for d in whole.decisions],
                points_lost=sum(d.cost for d in theirs.decisions if d.verdict == "mistake"),
                win_before=whole.win_before,
                win_after=whole.win_after,
            )
            for n, whole, theirs in zip(hands, found, own, strict=True)
        ],
        costliest=[_moment(history, hands[place], decision) for place, decision in costliest(own)],
    )


def replay(hand: PlayedHand, board: Board | None = None) -> messages.Replay:
    game, frames = hand.dealt, []
    for move in hand.moves:
        frames.append(_frame(game, move))
        game = game.apply(move)
    return messages.Replay(
        rules=rules_at(game.rules, board),
        dealer=hand.before.dealer,
        scores=list(hand.before.scores),
        bags=list(hand.before.bags),
        frames=[*frames, _frame(game, None)],
    )


def hand_outline(
    hand: HistoryHand, viewer: str, known: Mapping[str, str], board: Board | None = None
) -> messages.HandOutline:
    game, finished, lineup = hand.played.game, hand.played.finished, hand.lineup
    seats = [
        messages.HandSeat(
            name=lineup.names(known)[seat],
            you=lineup.players[seat] == viewer,
            bot=lineup.levels[seat] if lineup.levels and not lineup.players[seat] else None,
            side=game.rules.side_of(seat),
            bid=bid_word(game.rules, game.bids[seat]),
            tricks=game.tricks_won[seat],
        )
        for seat in game.rules.seats
    ]
    result = finished and hand_result(HandScore.of(finished, lineup.players))
    if finished and result and board:
        result = board_result(result, finished.sides)
    return messages.HandOutline(seats=seats, weaker_moves=_weaker_moves(hand, known), result=result)


def _weaker_moves(hand: HistoryHand, known: Mapping[str, str]) -> list[str]:
    counts = Counter((hand.played.moves[move].seat, how) for move, how in hand.weaker)
    sentences = []
    for (seat, how), count in sorted(counts.items()):
        level, name = hand.lineup.levels[seat].title(), hand.lineup.names(known)[seat]
        moves = f"{count} move{'s' * (count > 1)} for {name}"
        sentences.append(
            f"Casual made {moves} in place of {level}, which was busy or not running."
            if how == "casual"
            else f"{level} had less time than usual over {moves}, so as not to keep you waiting."
        )
    return sentences


def _not_chosen(hand: HistoryHand, move: int) -> tuple[str, str] | None:
    """The verdict and the reason, for a move that the seat's player did not choose."""
    if hand.played.is_claimed(move):
        return "claimed", CLAIMED
    if move < hand.copied:
        return "copied", "This move came from the original hand, before “Play from here”."
    if move in hand.by_others:
        return "stand_in", "Someone else was playing this seat."
    return None


def _judgement(hand: HistoryHand, decision: Decision) -> messages.Judgement:
    fields = asdict(decision)
    if cause := _not_chosen(hand, decision.move):
        fields |= {"verdict": cause[0], "reason": cause[1], "best": decision.played, "choices": []}
        fields |= {"cost": 0, "cost_error": 0, "win_cost": 0}
    return messages.Judgement.model_validate(fields)


def _moment(history: History, index: int, decision: Decision) -> messages.CostlyMoment:
    hand = history.hands[index].played
    view = reduce(Game.apply, hand.moves[: decision.move], hand.dealt).view(decision.seat)
    leader = view.trick.leader if view.trick else view.seat
    first = leader if view.phase == "playing" else view.bidding_order[0]
    return messages.CostlyMoment(
        hand=index,
        judgement=_judgement(history.hands[index], decision),
        held=list(view.hand or ()),
        promoted=list(view.rules.pack.promoted),
        order=list(view.rules.seats_from(first)),
        bids=[bid_word(view.rules, bid) for bid in view.bids],
        tricks=list(view.tricks_won),
        trick=trick_state(view.trick).cards if view.trick else [],
        cards=_move(view, hand.moves[decision.move]).cards,
        better=[choice.label for choice in better_choices(decision)],
    )


def _frame(game: Game, move: Move | None) -> messages.ReplayFrame:
    return messages.ReplayFrame(
        held=[list(cards) for cards in game.held],
        bids=[bid_word(game.rules, bid) for bid in game.bids],
        tricks=list(game.tricks_won),
        trick=trick_state(game.tricks[-1]) if game.tricks else None,
        trick_number=game.trick_number,
        next=move and _move(game.view(move.seat), move),
        playable=game.in_play,
    )


def _move(view: View, move: Move) -> messages.ReplayMove:
    seat, offered = move.seat, [view.offered] if view.offered else []
    match move:
        case Look():
            return messages.ReplayMove(seat=seat, kind="look", bid=None, cards=[])
        case Bid():
            bid = bid_word(view.rules, move.bid)
            return messages.ReplayMove(seat=seat, kind="bid", bid=bid, cards=[])
        case Pass():
            return messages.ReplayMove(seat=seat, kind="pass", bid=None, cards=list(move.cards))
        case Keep():
            return messages.ReplayMove(seat=seat, kind="keep", bid=None, cards=[*offered])
        case Discard():
            return messages.ReplayMove(seat=seat, kind="discard", bid=None, cards=[*offered])
        case ThrowIn():
            return messages.ReplayMove(seat=seat, kind="throw_in", bid=None, cards=[])
    return messages.ReplayMove(seat=seat, kind="card", bid=None, cards=[move.card])
