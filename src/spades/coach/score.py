"""What the score and the contracts ask of a side. Each sentence is arithmetic on the view."""

from functools import partial
from itertools import groupby

from spades.bots.certainties import winner_with
from spades.coach.move_names import capital, counted, them
from spades.coach.stakes import Difference
from spades.rules import View, is_blind_contract, is_nil, nil_stake, tricks_bid
from spades.rules.scoring import contract_points
from spades.rules.text import bid_word

_NEAR = 120
"""Points short of the target, which one good hand can score."""
_SAFE_LEAD = 100
_A_USUAL_CONTRACT = 70
_SPARE_BAGS = 3
_FEW_TRICKS = 7


def need(view: View, difference: Difference | None) -> str | None:
    """How the contract or the bags that are at stake stand."""
    if difference is None or difference.stake.endswith(("nil", "tricks")):
        return None
    stake, side, left = difference.stake, difference.whose, view.tricks_left
    if (needs := view.needs(side)) > left or not view.contract(side):
        return None
    who = "You" if side == view.rules.side_of(view.seat) else capital(them(view, side))
    who = "Your side" if who == "You" and view.rules.partnerships else who
    has, wants = ("have", "need") if who == "You" else ("has", "needs")
    if stake in ("contract", "set"):
        return f"{who} {wants} {_of_the_last(needs, left)}."
    if needs > 0:
        return f"{who} {wants} {counted(needs, 'more trick')}, and any beyond that are bags."
    return f"{who} {has} made the contract, so any more tricks are bags."


def for_bags(view: View, difference: Difference, made: float) -> str:
    """Why tricks may be given up, where our contract is `made` so often even then."""
    side, ours = difference.whose, view.rules.side_of(view.seat)
    who = "them" if view.rules.sides == 2 else them(view, side)
    aim, has = ("avoid bags", "you") if side == ours else (f"give {who} bags", "they")
    held = f" ({has} have {view.bags[side] + view.new_bags(side)})"
    aim += held if difference.stake.endswith("penalty") else ""
    if (state := view.contract_state(ours)) == "open" and 0.1 < made < 0.8:
        return f"It is worth some risk to {aim}."
    safe = "needs 1 more trick, which should come" if view.needs(ours) == 1 else "should be made"
    outlook = f"is {state}" if state != "open" else safe if made >= 0.8 else "is nearly lost"
    return f"Your contract {outlook}, so {aim}." if view.contract(ours) else f"Try to {aim}."


def for_a_card(view: View, difference: Difference) -> str | None:
    """What the rest of the hand means for the game."""
    ours, stake = view.rules.side_of(view.seat), difference.stake
    against = stake.startswith(("set", "their"))
    if view.tricks_left <= _FEW_TRICKS and (words := game_at_stake(view, against)):
        return words
    if stake in ("set", "their_nil"):
        return _threat(view, view.rules.side_of(difference.whose))
    if stake == "contract" and (words := last_set(view)):
        return words
    total, lost = _if_made(view, ours), _has_failed(view, ours)
    if stake in ("contract", "own_nil", "partner_nil") and _goes_out(view, total) and not lost:
        rival = _chief_rival(view)
        if _if_made(view, rival) > total and (threat := _threat(view, rival)):
            return threat
        return f"{_making(view)} takes you to {total}."
    return None


def for_a_bid(view: View, better: int, worse: int) -> str | None:
    """Where making the better bid would reach the target, and that tells the two apart."""
    most = max(better, worse) + tricks_bid(view.partner_bid(view.seat))
    if (
        yet_to_bid(view, side := view.rules.side_of(view.seat)) > 1
        or most > view.rules.tricks_a_hand
    ):
        return None
    ours, other = (_if_made(view, side, bid) for bid in (better, worse))
    theirs = _if_made(view, _chief_rival(view))
    if not _goes_out(view, ours) or ours <= theirs:
        tempts = better and not _goes_out(view, ours) and _goes_out(view, other) and other > theirs
        bolder = f"Bidding {bid_word(view.rules, worse)} would reach {other} if made"
        return f"{bolder}, but it risks more." if tempts else None
    reach = f"{_making(view)} takes you to {ours}"
    if ours < other:
        is_a_bag_away = view.bags[side] + 1 == view.rules.bag_limit
        return None if is_a_bag_away else f"{reach}, so the safer bid is enough."
    if view.bids.count(None) == 1 and _goes_out(view, theirs) and other <= theirs + _SPARE_BAGS:
        return f"{reach} rather than {other}, against their {theirs}."
    if not _goes_out(view, other):
        return f"{reach} rather than {other}."
    return f"{reach} rather than {other}, and they may go out too." if _is_a_race(view) else None


def for_risk(view: View, safer: int) -> str | None:
    if _lead(view) <= -_NEAR or (_lead(view) <= 0 and _is_a_race(view)):
        threat = _threat(view, _chief_rival(view)) or standing(view)
        return f"{threat.rstrip('.')}, so a safe bid gains too little."
    side = view.rules.side_of(view.seat)
    if _lead(view) < 0 or yet_to_bid(view, side) == 1 or not is_near_the_end(view):
        return None
    if _is_a_race(view):
        return f"{standing(view)}, but they may go out too, so you need the points."
    falls_short = not _goes_out(view, _if_made(view, side, safer) + _A_USUAL_CONTRACT // 2)
    sooner = f"{standing(view)}, and the bolder bid may win the game this hand."
    return sooner if falls_short else None


def for_care(view: View) -> str | None:
    safety = f"{standing(view)}, so safety comes first." if _lead(view) >= _SAFE_LEAD else None
    return last_set(view) or safety


def out_of_reach(view: View, bolder: int) -> str | None:
    """Where another side is bidding to go out, ahead of even the bolder of two bids."""
    side, rival = view.rules.side_of(view.seat), _chief_rival(view)
    is_beyond_us = yet_to_bid(view, side) == 1 and _if_made(view, side, bolder) < _if_made(
        view, rival
    )
    return _threat(view, rival) if is_beyond_us else None


def is_near_the_end(view: View) -> bool:
    target = view.rules.target
    return view.at_hand_limit or (target is not None and target - max(view.scores) <= _NEAR)


def last_set(view: View) -> str | None:
    is_last = view.on_last_set(view.rules.side_of(view.seat))
    return "One more set can lose you the game." if is_last else None


def game_at_stake(view: View, threat_first: bool = False) -> str | None:
    """Where the tricks that are left decide the game, whichever partner takes them."""
    rules, left, side = view.rules, view.tricks_left, view.rules.side_of(view.seat)
    if rules.sides > 2 or any(map(view.is_nil, rules.seats)):
        return None
    winners = []
    for ours in range(left + 1):
        tricks = list(view.tricks_won)
        tricks[view.seat] += ours
        tricks[rules.next_seat(view.seat)] += left - ours
        winners.append(winner_with(view, view.bids, tricks))
    to_win = _one_run([winner == side for winner in winners])
    to_live = _one_run([winner != 1 - side for winner in winners])
    wins, takes = ("Your side wins", "your side takes")
    if not rules.partnerships:
        wins, takes = "You win", "you take"
    if to_live and (threat_first or not to_win):
        return f"You lose the game unless {takes} {_of_the_last(to_live, left)}."
    return to_win and f"{wins} the game by taking {_of_the_last(to_win, left)}."


def standing(view: View) -> str:
    rules, lead, rival = view.rules, _lead(view), max(_rivals(view), key=view.scores.__getitem__)
    words = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    if view.at_hand_limit:
        return f"You are {words} in the last hand"
    if rules.target and 0 < (short := rules.target - max(view.scores)) <= _NEAR:
        who = "" if lead >= 0 else f"{them(view, rival)} is "
        return f"You are {words} and {who}{short} short of {rules.target}"
    return f"You are {words}"


def _lead(view: View) -> int:
    ours = view.scores[view.rules.side_of(view.seat)]
    return ours - max(view.scores[side] for side in _rivals(view))


def _is_a_race(view: View) -> bool:
    """Whether another side's bids reach the target, with usual ones for those still to come."""
    usual = _A_USUAL_CONTRACT * view.rules.sides // view.rules.players
    totals = (_if_made(view, side) + usual * yet_to_bid(view, side) for side in _rivals(view))
    return _goes_out(view, max(totals))


def yet_to_bid(view: View, side: int) -> int:
    return sum(view.bids[seat] is None for seat in view.rules.seats_of(side))


def _threat(view: View, side: int) -> str | None:
    if not _goes_out(view, total := _if_made(view, side)) or _has_failed(view, side):
        return None
    bids = "its bids" if view.rules.partnerships else "their bid"
    more = " or more" * bool(yet_to_bid(view, side))
    limit, bags = view.rules.bag_limit, view.bags[side] + view.new_bags(side)
    but = ", barring a bag penalty" * bool(limit and limit - bags <= _SPARE_BAGS)
    return f"{capital(them(view, side))} reaches {total}{more} by making {bids}{but}."


def _making(view: View) -> str:
    return "Making your side's bids" if view.rules.partnerships else "Making your bid"


def _if_made(view: View, side: int, own_bid: int | None = None) -> int:
    """The side's score if its bids so far are made exactly."""
    rules, seats = view.rules, view.rules.seats_of(side)
    bids = [own_bid if s == view.seat and own_bid is not None else view.bids[s] for s in seats]
    contract = sum(map(tricks_bid, bids))
    points = contract_points(rules, contract, contract, any(map(is_blind_contract, bids)))
    return view.scores[side] + points + sum(nil_stake(rules, b) for b in bids if is_nil(rules, b))


def _has_failed(view: View, side: int) -> bool:
    """Whether its bids can no longer be made exactly."""
    nils = map(view.nil_state, view.rules.seats_of(side))
    return "failed" in nils or not 0 <= view.needs(side) <= view.tricks_left


def _goes_out(view: View, total: int) -> bool:
    return view.rules.target is not None and total >= view.rules.target


def _rivals(view: View) -> list[int]:
    return [side for side in range(view.rules.sides) if side != view.rules.side_of(view.seat)]


def _chief_rival(view: View) -> int:
    """The other side whose bids, if made, leave it highest."""
    return max(_rivals(view), key=partial(_if_made, view))


def _one_run(good: list[bool]) -> str | None:
    """In words, the numbers of tricks that are good, where they are one range and not all."""
    counts = [count for count, is_good in enumerate(good) if is_good]
    if all(good) or sum(is_good for is_good, _ in groupby(good)) != 1:
        return None
    low, high = counts[0], counts[-1]
    if good[-1]:
        return str(low) if low == high else f"at least {low}"
    if good[0]:
        return f"at most {high}" if high else "none"
    return f"exactly {low}" if low == high else f"{low} to {high}"


def _of_the_last(count: int | str, left: int) -> str:
    if str(count) == str(left):
        return "both of the last tricks" if left == 2 else f"all of the last {left} tricks"
    return f"{count} of the last {left} tricks"
