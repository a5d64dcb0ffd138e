import json
import re
import subprocess
import sys
from collections import Counter
from math import comb, sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import get_args

import pytest

from spades import Rules
from spades.rules import Deal
from spades.rules.cards import DeckName, deck_named
from spades.tables.shuffle import Seal

DOCS = (Path(__file__).parents[2] / "docs" / "deals.md").read_text(encoding="utf-8")
SCRIPT, WORKED_EXAMPLE = re.findall(r"```\w+\n(.*?)```", DOCS, re.DOTALL)
NOBODYS = ("",) * 4
DECK = deck_named("ace_high")
DEALS = 5000
FALSE_ALARM_CHANCE = 0.001


def random_hex(random, length):
    return random.randbytes(length // 2).hex()


def redo(seal, deck, **changes):
    """Runs the documented script, as a stranger would: with none of our code in reach."""
    figures = {"hash": seal.hash, "secret": seal.secret, "entropy": seal.entropy}
    return subprocess.run(
        [sys.executable, "-I", "-S", "-c", SCRIPT],
        input=json.dumps(figures | {"deck": deck.cards[::-1]} | changes),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("deck_name", get_args(DeckName))
def test_the_documented_script_redoes_the_servers_deal(deck_name):
    random, deck = Random(deck_name), deck_named(deck_name)
    entropy = (random_hex(random, 32), "", random_hex(random, 32), random_hex(random, 32))
    seal = Seal(random_hex(random, 64), entropy)
    hands = [tuple(line.split()[1:]) for line in redo(seal, deck).stdout.splitlines()]
    assert hands == list(seal.deal(Rules(deck=deck_name)).hands)


@pytest.mark.parametrize("preset", ["three", "two"])
def test_it_also_redoes_a_smaller_tables(preset):
    rules = Rules.preset(preset)
    seal = Seal("ace", ("ab" * 16, "", "")[: rules.players])
    rows = [tuple(line.split()[1:]) for line in redo(seal, rules.pack).stdout.splitlines()]
    deal = seal.deal(rules)
    assert rows == ([deal.stock] if rules.has_draw else list(deal.hands))


def test_the_documented_script_is_twenty_lines_at_most_and_prints_the_worked_example():
    seal = Seal("ace", NOBODYS).with_entropy(2, "0123456789abcdef" * 2)
    assert len(SCRIPT.splitlines()) <= 20
    assert redo(seal, DECK).stdout == WORKED_EXAMPLE


def test_the_documented_script_refuses_a_secret_that_was_not_the_one_sealed():
    outcome = redo(Seal("ace", NOBODYS), DECK, secret="king")
    assert (outcome.returncode, outcome.stdout) == (1, "")
    assert "does not match" in outcome.stderr


def test_each_seats_randomness_changes_the_deal_in_its_own_way():
    seal = Seal("ace", NOBODYS)
    seals = [seal, *(seal.with_entropy(seat, "ab" * 16) for seat in range(4))]
    assert len({each.deal(Rules()).hands for each in seals}) == 5


def chance_of_exceeding(statistic, freedom):
    """The chi-squared tail, by Wilson and Hilferty's cube root."""
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, sqrt(variance)).cdf((statistic / freedom) ** (1 / 3))


def landing_evenness(deals):
    """The p-value for every card going to every seat equally often."""
    counts = Counter((card, seat) for d in deals for seat, h in enumerate(d.hands) for card in h)
    expected = len(deals) / 4
    pearson = sum((counts[c, s] - expected) ** 2 / expected for c in DECK.cards for s in range(4))
    # Every hand has exactly 13 cards, which takes away freedom and stretches what is left.
    return chance_of_exceeding(pearson * 51 / 52, freedom=51 * 3)


def suit_length_evenness(deals):
    """The p-value for North's spades, which catches cards that travel together."""
    counts = Counter(min(len(DECK.only("S", deal.hands[0])), 7) for deal in deals)
    chances = [comb(13, n) * comb(39, 13 - n) / comb(52, 13) for n in range(7)]
    expected = [len(deals) * chance for chance in (*chances, 1 - sum(chances))]
    pearson = sum((counts[n] - count) ** 2 / count for n, count in enumerate(expected))
    return chance_of_exceeding(pearson, freedom=7)


def with_new_secrets(random):
    return Seal(random_hex(random, 64), NOBODYS).deal(Rules())


def with_one_secret_and_one_honest_browser(random):
    return Seal("0" * 64, NOBODYS).with_entropy(2, random_hex(random, 32)).deal(Rules())


def swapping_each_card_with_any(random):
    """The classic slip in writing Fisher and Yates's shuffle."""
    cards = list(DECK.cards)
    for place in range(52):
        other = random.randrange(52)
        cards[place], cards[other] = cards[other], cards[place]
    return Deal.of(cards)


def slipping_north_the_ace_one_deal_in_ten(random):
    cards = random.sample(DECK.cards, 52)
    if random.random() < 0.1:
        cards.sort(key=lambda card: card != "AS")
    return Deal.of(cards)


def sparing_north_a_void_in_spades(random):
    while not DECK.only("S", (deal := Deal.of(random.sample(DECK.cards, 52))).hands[0]):
        pass
    return deal


def deals_from(shuffle):
    random = Random(1)
    return [shuffle(random) for _ in range(DEALS)]


@pytest.mark.parametrize("shuffle", [with_new_secrets, with_one_secret_and_one_honest_browser])
def test_cards_land_evenly(shuffle):
    deals = deals_from(shuffle)
    assert landing_evenness(deals) > FALSE_ALARM_CHANCE
    assert suit_length_evenness(deals) > FALSE_ALARM_CHANCE


@pytest.mark.parametrize(
    ("shuffle", "evenness"),
    [
        (swapping_each_card_with_any, landing_evenness),
        (slipping_north_the_ace_one_deal_in_ten, landing_evenness),
        (sparing_north_a_void_in_spades, suit_length_evenness),
    ],
)
def test_the_same_measures_catch_a_biased_shuffle(shuffle, evenness):
    assert evenness(deals_from(shuffle)) < FALSE_ALARM_CHANCE
