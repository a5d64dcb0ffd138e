"""Whether some deal and some legal moves lead to a view, with its seat on turn."""

from itertools import combinations

from spades.rules import BLIND, SPADES, SUIT_NAMES, SUITS, Card, View
from spades.rules.bidding import blind_nil_is_open, open_bids


class BadRequest(ValueError):
    """No position, or not this seat's turn. The message names the field."""


def check_possible(view: View) -> None:
    played = {card: seat for trick in view.tricks for seat, card in trick.plays}
    _check_order(view)
    own = {*(view.hand or ()), *(card for card, seat in played.items() if seat == view.seat)}
    if view.hand is not None:
        _check_hand(view, played)
        _check_exchange(view, own, played)
        _check_suits_followed(view)
        _check_the_rest_can_be_dealt(view, played)
    _check_bids(view, own, played)


def _check_order(view: View) -> None:
    made = [view.bids[seat] is not None for seat in view.bidding_order]
    if view.bids_itself and any(made):
        raise BadRequest("bids: the first hand bids itself, so all must be null.")
    if made != sorted(made, reverse=True):
        raise BadRequest(f"bids: they go round in order, from seat {view.bidding_order[0]}.")
    if view.phase == "bidding" and view.plays:
        raise BadRequest("plays: no card is played until all the bids are in.")
    if not view.tricks_left:
        raise BadRequest("plays: all the cards are played, so the hand is over.")
    if not view.on_turn:
        raise BadRequest(f"seat: it is seat {view.turn}'s turn, not seat {view.seat}'s.")
    if view.hand is None and view.phase != "bidding":
        raise BadRequest("hand: it may be null only until the seat has bid.")


def _check_hand(view: View, played: dict[Card, int]) -> None:
    hand = view.hand or ()
    if gone := [card for card in hand if card in played]:
        raise BadRequest(f"hand: {gone[0]} is also in plays.")
    passing_back = view.must_pass and view.bids[view.seat] != BLIND
    size = view.tricks_left + (view.must_pass if passing_back else 0)
    if len(hand) != size:
        raise BadRequest(f"hand: it must hold {size} cards here, not {len(hand)}.")


def _check_exchange(view: View, own: set[Card], played: dict[Card, int]) -> None:
    partner, done = view.rules.partner_of(view.seat), view.passers[: view.passes_made]
    for field, cards, giver in (
        ("passed", view.passed, view.seat),
        ("received", view.received, partner),
    ):
        size = view.rules.blind_exchange if giver in done else 0
        if len(cards) != size:
            raise BadRequest(f"{field}: it must hold {size} cards here, not {len(cards)}.")
    # A card that went both ways ends with the blind bidder.
    returned = set(view.passed) & set(view.received)
    is_blind = view.bids[view.seat] == BLIND
    for card in view.received:
        if card not in own and (is_blind or card not in returned):
            raise BadRequest(f"received: {card} is neither in hand nor played by this seat.")
    for card in view.passed:
        elsewhere = card in own or played.get(card, partner) != partner
        if elsewhere and not (is_blind and card in returned):
            raise BadRequest(f"passed: {card} went to seat {partner}, and no other can have it.")


def _check_suits_followed(view: View) -> None:
    suit_of = view.rules.pack.suit_of
    plays = [play for trick in view.tricks for play in trick.plays]
    # Cards still in our hand count as played later.
    plays += [(view.seat, card) for card in view.hand or ()]
    broken = view.rules.lead_spades == "anytime"
    for index, (seat, card) in enumerate(plays[: len(view.plays)]):
        led, suit = suit_of(plays[index - index % view.rules.players][1]), suit_of(card)
        for later in (other for player, other in plays[index + 1 :] if player == seat):
            if suit != led and suit_of(later) == led:
                problem = f"had to follow with a {SUIT_NAMES[led]}"
            elif led == SPADES and not broken and suit_of(later) != SPADES:
                problem = "could not lead a spade before they were broken"
            else:
                continue
            raise BadRequest(f"plays: seat {seat} played {card}, but held {later} and {problem}.")
        broken |= suit == SPADES


def _check_the_rest_can_be_dealt(view: View, played: dict[Card, int]) -> None:
    """Hall's theorem: every group of seats must be able to fill its hands between them."""
    suit_of, partner = view.rules.pack.suit_of, view.rules.partner_of(view.seat)
    holders = [
        {
            seat
            for seat in ((partner,) if card in view.passed else view.rules.seats)
            if seat is not None and suit_of(card) not in view.voids[seat]
        }
        for card in view.unseen
    ]
    if view.phase != "playing":
        return
    others = [seat for seat in view.rules.seats if seat != view.seat]
    room = {seat: view.rules.tricks_a_hand - list(played.values()).count(seat) for seat in others}
    for group in (group for size in view.rules.seats[1:] for group in combinations(others, size)):
        if sum(not seats.isdisjoint(group) for seats in holders) < sum(
            map(room.__getitem__, group)
        ):
            shown = "; ".join(
                f"seat {seat} is out of {''.join(s for s in SUITS if s in view.voids[seat])}"
                for seat in others
                if view.voids[seat]
            )
            raise BadRequest(f"plays: no deal of the unseen cards fits them ({shown}).")


def _check_bids(view: View, own: set[Card], played: dict[Card, int]) -> None:
    rules, deck = view.rules, view.rules.pack
    exchanged = view.passers[: view.passes_made + 1]
    ours = len(deck.only(SPADES, own))
    spades_left = len(deck.of_suit(SPADES)) - ours
    for turn, seat in enumerate(view.bidding_order):
        bid = view.bids[seat]
        partner_bid = view.partner_bid(seat) if turn >= 2 else None
        if bid == BLIND and not blind_nil_is_open(rules, view.scores, seat, partner_bid):
            raise BadRequest(f"bids[{seat}]: these rules, scores and bids allow no blind nil.")
        if not isinstance(bid, int):
            continue
        spades = bid
        if seat == view.seat and seat not in view.passers:
            spades = ours
        elif rules.bidding in ("whiz", "mirror") and not exchanged:
            shown = len(deck.only(SPADES, (card for card in played if played[card] == seat)))
            spades = shown if rules.bidding == "whiz" and not bid else bid
            spades_left -= spades
            if shown > spades or spades_left < 0:
                raise BadRequest(f"bids[{seat}]: {bid} cannot be that seat's number of spades.")
        legal, reason = open_bids(rules, spades, partner_bid)
        if bid not in legal:
            raise BadRequest(f"bids[{seat}] cannot be {bid}. {reason}")
    if rules.bidding == "mirror" and None not in view.bids and spades_left:
        raise BadRequest("bids: in Mirror they add up to the number of spades in the deck.")
