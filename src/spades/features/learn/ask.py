"""A question for the coach, as the view of the seat that has to bid."""

import re
from dataclasses import replace

from spades.features.learn.messages import AskQuestion
from spades.rules import (
    BLIND,
    PARTNER,
    SPADES,
    BidValue,
    Card,
    IllegalMove,
    Rules,
    View,
    is_blind_contract,
    parse_rules,
    tricks_bid,
    winner_after,
)
from spades.rules.bidding import open_bids, open_blind_contracts
from spades.rules.moves import BLIND_CONTRACTS
from spades.rules.text import bid_word

SEED = 0
"""The same for every question, so that a link gives everyone the same answer."""
MOST_POINTS = 9999
_ASKER = 0
_WORDS: dict[str, BidValue] = {"nil": 0, BLIND: BLIND, PARTNER: PARTNER}
_WORDS.update((bid, bid) for bid in BLIND_CONTRACTS)
_ORDINALS = ("first", "second", "third")


def view_for(question: AskQuestion) -> View:
    """Raises `IllegalMove` or `BadRules`, with what cannot be."""
    rules = parse_rules(question.rules)
    bids = [_bid(rules, word) for word in _items(question.bids)]
    if len(bids) >= rules.players:
        raise IllegalMove(f"At most {rules.players - 1} can bid before you, not {len(bids)}.")
    in_a_row = (rules.sets_running_to_lose or 1) - 1
    view = View(
        rules,
        seat=_ASKER,
        hand=_hand(rules, question.hand),
        scores=_by_side(rules, question.scores, "score", -MOST_POINTS, MOST_POINTS),
        bags=_by_side(rules, question.bags, "count of bags", 0, (rules.bag_limit or 1000) - 1),
        sets=_by_side(rules, question.sets, "count of sets", 0, (rules.sets_to_lose or 1) - 1),
        sets_running=_by_side(rules, question.running, "count of sets in a row", 0, in_a_row),
        hand_number=_number(question.number or "0", "hand's number", 0, rules.hands or 999),
        in_play=True,
    )
    if winner_after(rules, view.scores, 0) is not None:
        raise IllegalMove("At that score the game is over already.")
    if view.bids_itself:
        raise IllegalMove("By these rules nobody bids in the first hand.")
    dealers = (replace(view, dealer=dealer) for dealer in rules.seats)
    view = next(each for each in dealers if each.bidding_order[len(bids)] == _ASKER)
    for place, bid in enumerate(bids):
        view = _after_bid(view, place, bid)
    if view.bids[_ASKER] is not None:
        raise IllegalMove("Your partner's blind bid is for you both, so you have no bid to make.")
    _check_spades(view)
    return view


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")] if text.strip() else []


def _hand(rules: Rules, text: str) -> tuple[Card, ...]:
    try:
        cards = [Card(code.upper().replace("10", "T")) for code in _items(text)]
    except ValueError as error:
        raise IllegalMove(str(error)) from None
    for card in cards:
        if card not in rules.pack:
            raise IllegalMove(f"By these rules the deck has no {card.name.lower()}.")
        if cards.count(card) > 1:
            raise IllegalMove(f"The hand has the {card.name.lower()} twice.")
    if len(cards) != rules.tricks_a_hand:
        raise IllegalMove(f"A hand has {rules.tricks_a_hand} cards, and this has {len(cards)}.")
    return rules.pack.sort(cards)


def _number(text: str, what: str, least: int, most: int) -> int:
    if not re.fullmatch(r"-?[0-9]+", text) or not least <= int(text) <= most:
        span = f"from {least} to {most}".replace("-", "−")
        raise IllegalMove(f"A {what} is a whole number {span}, not “{text:.20}”.")
    return int(text)


def _by_side(rules: Rules, text: str, what: str, least: int, most: int) -> tuple[int, ...]:
    numbers = tuple(_number(item or "0", what, least, most) for item in _items(text))
    if numbers and len(numbers) != rules.sides:
        raise IllegalMove(f"Give a {what} for each of the {rules.sides} sides.")
    return numbers


def _bid(rules: Rules, word: str) -> BidValue:
    word = word.lower()
    return _WORDS[word] if word in _WORDS else _number(word, "bid", 0, rules.tricks_a_hand)


def _after_bid(view: View, place: int, bid: BidValue) -> View:
    seat, bids = view.bidding_order[place], list(view.bids)
    if reason := _why_not(view, seat, bid):
        word = bid_word(view.rules, bid)
        raise IllegalMove(f"The {_ORDINALS[place]} bid cannot be {word}. {reason}")
    bids[seat] = bid
    if is_blind_contract(bid):
        bids[view.pass_target(seat)] = PARTNER
    return replace(view, bids=tuple(bids))


def _why_not(view: View, seat: int, bid: BidValue) -> str | None:
    """Whatever cards that seat holds."""
    rules, partner_bid = view.rules, view.partner_bid(seat)
    if view.bids[seat] == PARTNER:
        return None if bid == PARTNER else "That player's partner has bid blind for them both."
    if bid == PARTNER:
        return "That player's partner has not bid blind."
    if bid == BLIND:
        return None if view.may_go_blind(seat) else "These rules do not allow it here."
    if is_blind_contract(bid):
        is_open = view.may_bid_blind_contract(seat)
        if is_open and bid in open_blind_contracts(rules, view.bids):
            return None
        return "These rules do not allow it at this score."
    if rules.bidding in ("whiz", "mirror"):
        return None
    allowed, _ = open_bids(rules, 0, partner_bid)
    if bid in allowed:
        return None
    words = ["nil"] if allowed[0] == 0 else []
    words += [f"{least} or more" for least in allowed if least][:1]
    after = "" if partner_bid is None else f"After a partner's {bid_word(rules, partner_bid)}, "
    return f"{after}{'these' if after else 'These'} rules allow only {', or '.join(words)}."


def _check_spades(view: View) -> None:
    """Where a bid is a count of spades, the counts must fit the deck."""
    rules = view.rules
    if rules.bidding not in ("whiz", "mirror"):
        return
    made = [bid for bid in view.bids if isinstance(bid, int)]
    counts = [tricks_bid(bid) for bid in made if bid or rules.bidding == "mirror"]
    there_are = len(rules.pack.of_suit(SPADES))
    known = sum(counts) + len(rules.pack.only(SPADES, view.hand or ()))
    room = len(rules.pack.cards) - rules.tricks_a_hand * (1 + len(counts))
    if not 0 <= there_are - known <= room:
        raise IllegalMove(
            f"By these rules a bid is a number of spades. With yours these bids make {known}, "
            f"but the deck has {there_are}."
        )
