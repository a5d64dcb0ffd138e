"""How far a level can be trusted as a partner.

    python -m benchmarks.partner certainties --count 1000
    python -m benchmarks.partner habits --count 300 --table "python other_engine.py"
    python -m benchmarks.partner natural --count 1500 --table casual
    python -m benchmarks.partner earlier --count 2000

Positions come from hands played by `--table`, which is any player that the arena takes.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random
from statistics import fmean
from unittest.mock import patch

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from benchmarks.coach.playing import finish
from benchmarks.search_gain import with_error
from spades.bots import expert
from spades.bots.choose import choose
from spades.bots.habits import HABITS, habits_open_to, unusual_cards
from spades.bots.howlers import howlers_open_to
from spades.lab.arena.duplicate import seeded_deal
from spades.lab.arena.players import open_player
from spades.lab.arena.tally import Tally
from spades.rules import SPADES, Bid, Game, Move, Rules, View

RULES = Rules(blind_nil="off")
LEVELS = ("expert", "casual")
RUN = 10
PARTNERS = {
    "one who bids one too many": ("casual", [1] * RUN),
    "one who bids one too few": ("casual", [-1] * RUN),
    "an honest one": ("casual", [0] * RUN),
    "one who stops overbidding halfway": ("casual", [1] * 5 + [0] * 5),
    "its twin": ("strong", [0] * RUN),
}


def dealt(seed: int, number: int) -> Game:
    return Game(RULES, dealer=number % 4, hand_number=0).apply(seeded_deal(RULES, seed, number))


def views(table: str, seed: int) -> Iterator[View]:
    with closing(open_player(table, timeout=60)) as player:
        for number in count():
            game = dealt(seed, number)
            while game.turn is not None:
                yield (view := game.view(game.turn))
                game = game.apply(player.choose(view, number))


def game_winning_cards(view: View) -> list[str]:
    """For the last to play, a trick short and with no nil on its side: the cards that make it."""
    trick, side = view.trick, view.seat % 2
    if not trick or trick.cards_to_come > 1 or trick.winner % 2 == side or view.needs(side) != 1:
        return []
    if 0 in view.bids[side::2] or view.contract(side) < 4:  # Ten bags are then out of reach.
        return []
    winners = [card for card in view.legal_cards if RULES.pack.beats(card, trick.best)]
    return winners if len(winners) < len(view.legal_cards) else []


def top_spades(view: View) -> int:
    """For a bidder: the tricks that its spades take though one opponent has all the others."""
    if view.phase != "bidding":
        return 0
    ahead = most = 0
    for card in reversed(RULES.pack.of_suit(SPADES)):
        ahead += 1 if card in view.hand else -1
        most = max(most, ahead)
    return most


def safe_bids(view: View) -> range:
    """For the last to bid: those whose contract its own spades must make, short of ten bags."""
    partners = view.contract(view.rules.side_of(view.seat))
    return range(max(4 - partners, 1), top_spades(view) - partners + 1)


def safe_bid_positions(seed: int) -> Iterator[View]:
    """For four and for two, where any contract goes out. They are too rare to be met in play."""
    random = Random(seed)
    for rules in cycle((RULES, Rules.preset("two"))):
        while True:
            bids = [random.randint(1, 14 // rules.players) for _ in range(rules.players - 1)]
            hand = rules.pack.sort(random.sample(rules.pack.cards, rules.tricks_a_hand))
            scores = (rules.target - 20, rules.target - random.randint(120, 300))
            view = View(rules, seat=0, hand=hand, bids=(None, *bids), scores=scores, in_play=True)
            if safe_bids(view):
                yield replace(view, hand_number=8)
                break


def certainties(table: str, how_many: int, seed: int) -> None:
    last = list(islice(filter(game_winning_cards, views(table, seed)), how_many))
    bidding = list(islice((v for v in views(table, seed) if top_spades(v) >= 2), how_many))
    safe = list(islice(safe_bid_positions(seed), how_many))
    for level in LEVELS:
        ducked = underbid = risked = 0
        for number, view in enumerate(safe):
            risked += choose(level, view, number).bid not in safe_bids(view)
        for number, view in enumerate(last):
            leading = replace(view, scores=(150, 480) if view.seat % 2 else (480, 150))
            ducked += choose(level, leading, number).card not in game_winning_cards(view)
        for number, view in enumerate(bidding):
            underbid += choose(level, view, number).bid < top_spades(view)
        missed = f"ducked the game {ducked}, underbid spades {underbid}, risked a game {risked}"
        print(f"{level}, of {how_many} each: {missed}")


def habits(table: str, how_many: int, seed: int) -> None:
    """And howlers, in seven times as many positions."""
    wanted = dict.fromkeys(HABITS, how_many) | {"howler": 7 * how_many}
    seen, shown = Counter[str](), {level: Counter[str]() for level in LEVELS}
    for number, view in enumerate(views(table, seed)):
        chances = {**habits_open_to(view), "howler": howlers_open_to(view)}
        chances = {kind: cards for kind, cards in chances.items() if seen[kind] < wanted[kind]}
        for level in LEVELS if any(chances.values()) else ():
            card = choose(level, view, number).card
            shown[level].update(kind for kind, cards in chances.items() if card in cards)
        seen.update(kind for kind, cards in chances.items() if cards)
        if seen == wanted:
            break
    for level in LEVELS:
        print(level, ", ".join(f"{kind} {shown[level][kind]} of {n}" for kind, n in wanted.items()))


def heedless(view: View, seed: int, effort: float = 1.0) -> Move:
    """What `expert` would play with no care for habits."""
    with patch.object(expert, "unusual_cards", lambda _: {}):
        return choose("expert", view, seed, effort)


def natural(table: str, how_many: int, seed: int) -> None:
    """Wherever `expert` would play otherwise with no care for habits, both cards are played out.

    `strong` makes `expert`'s other choices, and `table`, a level, those of the other seats.
    """
    costs, levels = [], ["strong", table, table, table]
    for number in range(how_many):
        game, cost = dealt(seed, number), 0.0
        while game.turn is not None:
            view = game.view(game.turn)
            if levels[view.seat] != "strong" or not unusual_cards(view):
                game = game.apply(choose(levels[view.seat], view, number))
                continue
            free, usual = heedless(view, number), choose("expert", view, number)
            if free != usual:
                free_end, end = (finish(game.apply(it), levels, number) for it in (free, usual))
                cost += lead(free_end, view.seat % 2) - lead(end, view.seat % 2)
            game = game.apply(usual)
        costs.append(cost / levels.count("strong"))
    print(f"The natural card costs {with_error(costs, 2)} points a hand for each expert.")


def earlier(table: str, how_many: int, seed: int) -> None:
    """What `table`, a level, gains by `earlier`, over runs of ten hands that each start level.

    Wherever it changes a bid, both bids are played out, with `strong` playing that seat's cards.
    """
    for name, (level, leans) in PARTNERS.items():
        gains, sheet, levels = [], [], ["strong", "casual", level, "casual"]
        for number in range(how_many):
            sheet = sheet if number % RUN else []
            ends = []
            for known in (tuple(sheet), ()):
                game = dealt(seed, number)
                while game.phase == "bidding":
                    seat = game.turn
                    view = replace(game.view(seat), earlier=known)
                    bid = choose("casual" if levels[seat] == "casual" else table, view, number).bid
                    lean = leans[number % RUN] * (seat == 2)
                    game = game.apply(Bid(seat, bid and min(max(bid + lean, 1), 13)))
                same = ends and ends[0].bids == game.bids
                ends.append(ends[0] if same else finish(game, levels, number))
            gains.append(lead(ends[0], 0) - lead(ends[1], 0))
            sheet.append(ends[0].history[-1].on_the_sheet)
        runs = [fmean(gains[start : start + RUN]) for start in range(0, how_many, RUN)]
        print(f"Beside {name}: {with_error(runs)} points a hand", flush=True)


def lead(game: Game, side: int) -> int:
    ours, theirs = Tally(), Tally()
    ours.count_side(game.history[-1], side)
    theirs.count_side(game.history[-1], 1 - side)
    return ours.points - theirs.points


def main() -> None:
    measures = {
        "certainties": certainties,
        "habits": habits,
        "natural": natural,
        "earlier": earlier,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--table", default="strong")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    measures[options.measure](options.table, options.count, options.seed)


if __name__ == "__main__":
    main()
