"""Whether some deal and some legal moves lead to a view, with its seat on turn."""

from itertools import combinations

from spades.rules import (
    BLIND,
    PARTNER,
    SPADES,
    SUIT_NAMES,
    SUITS,
    Card,
    View,
    is_blind_contract,
    tricks_bid,
)
from spades.rules.bidding import blind_nil_is_open, is_far_behind, open_bids
from spades.rules.tricks import playable_to_club_trick


class BadRequest(ValueError):
    """No position, or not this seat's turn. The message names the field."""


def check_possible(view: View) -> None:
    played = {card: seat for trick in view.tricks for seat, card in trick.plays}
    _check_blind_contracts(view)
    _check_club_leader(view)
    _check_order(view)
    own = {*(view.hand or ()), *(card for card, seat in played.items() if seat == view.seat)}
    if view.hand is not None:
        _check_hand(view, played)
        _check_draw(view, own, played)
        _check_exchange(view, own, played)
        _check_suits_followed(view)
        _check_club_trick(view, own, played)
        _check_the_rest_can_be_dealt(view, played)
    _check_bids(view, own, played)


def _check_blind_contracts(view: View) -> None:
    for seat in view.bidding_order:
        bid, partner_bid = view.bids[seat], view.partner_bid(seat)
        if is_blind_contract(bid) and not is_far_behind(view.rules, view.scores, seat):
            raise BadRequest(f"bids[{seat}]: only a side 100 or more behind may bid blind.")
        for_both = is_blind_contract(bid) and _bids_first(view, seat)
        if for_both != (partner_bid == PARTNER) or for_both != is_blind_contract(bid):
            raise BadRequest(
                f"bids[{seat}]: a side's first bidder bids a blind contract, "
                'and the other\'s bid is then "partner".'
            )


def _bids_first(view: View, seat: int) -> bool:
    order = view.bidding_order
    return view.rules.partner_of(seat) not in order[: order.index(seat)]


def _check_club_leader(view: View) -> None:
    club_lead = view.rules.first_trick != "free" and view.phase == "playing"
    if view.club_leader is not None and not club_lead:
        raise BadRequest("club_leader: it is given only in play, where the lowest club leads.")
    # Two players may have discarded every club.
    clubs = view.rules.pack.only("C", (*view.plays, *(view.hand or ())))
    if view.club_leader is None and club_lead and (clubs or not view.rules.has_draw):
        raise BadRequest("club_leader: give the seat that leads the first trick.")


def _check_order(view: View) -> None:
    made = [
        view.bids[seat] is not None for seat in view.bidding_order if view.bids[seat] != PARTNER
    ]
    if view.offered and (any(made) or view.plays):
        raise BadRequest("offered: the draw is over before the first bid.")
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
    size = view.cards_held(view.seat)
    if len(hand) != size:
        raise BadRequest(f"hand: it must hold {size} cards here, not {len(hand)}.")


def _check_draw(view: View, own: set[Card], played: dict[Card, int]) -> None:
    if view.drawn and set(view.drawn) != own:
        raise BadRequest("drawn: they must be the cards in hand, and those that the seat played.")
    if view.discards and (not view.rules.has_draw or len(view.discards) != len(own)):
        raise BadRequest("discards: with two players there is one for each card that was kept.")
    if twice := [card for card in view.discards if card in own or card in played]:
        raise BadRequest(f"discards: {twice[0]} is also in hand or in plays.")
    if view.offered in (*own, *view.discards):
        raise BadRequest(f"offered: {view.offered} is also in hand or in discards.")


def _check_club_trick(view: View, own: set[Card], played: dict[Card, int]) -> None:
    """Each card of the first trick must be legal beside the others that its seat has shown."""
    if view.club_leader is None:
        return
    rules, deck = view.rules, view.rules.pack
    first = view.plays[0] if view.plays else deck.sort(own)[0]
    in_play = deck.sort((*own, *played)) if rules.has_draw else deck.cards
    if first != in_play[0] or deck.suit_of(first) != "C":
        raise BadRequest(f"club_leader: seat {view.club_leader} does not lead the lowest club.")
    for trick in view.tricks[:1]:
        for seat, card in trick.plays[1:]:
            held = own if seat == view.seat else [c for c in played if played[c] == seat]
            legal, reason = playable_to_club_trick(rules, deck.sort(held), trick)
            if card not in legal:
                raise BadRequest(f"plays: seat {seat} could not play {card}. {reason}")


def _check_exchange(view: View, own: set[Card], played: dict[Card, int]) -> None:
    partner, done = view.rules.partner_of(view.seat), view.passers[: view.passes_made]
    for field, cards, giver in (
        ("passed", view.passed, view.seat),
        ("received", view.received, partner),
    ):
        size = view.pass_size(view.seat) if giver in done else 0
        if len(cards) != size:
            raise BadRequest(f"{field}: it must hold {size} cards here, not {len(cards)}.")
    # A card that went both ways ends with whoever passed first.
    returned = set(view.passed) & set(view.received)
    is_first = view.seat in view.passers[::2]
    for card in view.received:
        if card not in own and (is_first or card not in returned):
            raise BadRequest(f"received: {card} is neither in hand nor played by this seat.")
    for card in view.passed:
        elsewhere = card in own or played.get(card, partner) != partner
        if elsewhere and not (is_first and card in returned):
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
    for seat in view.bidding_order:
        bid = view.bids[seat]
        partner_bid = None if _bids_first(view, seat) else view.partner_bid(seat)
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
    total = None if None in view.bids else sum(map(tricks_bid, view.bids))
    if rules.table_total == "not_all" and total == rules.tricks_a_hand:
        raise BadRequest(f"bids: they may not add up to {total}.")
    if total is not None and total < (rules.table_minimum or 0):
        raise BadRequest(f"bids: they come to {total}, so the hand is thrown in.")
    if rules.bidding == "mirror" and total is not None and spades_left and not rules.has_draw:
        raise BadRequest("bids: in Mirror they add up to the number of spades in the deck.")
