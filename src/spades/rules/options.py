"""What each house rule may be, in words. Validation, the form and "How to play" all read this."""

from collections.abc import Mapping
from dataclasses import dataclass

Value = int | str | bool | None


@dataclass(frozen=True)
class Allowed:
    value: Value
    label: str
    """Short, for the form."""
    tag: str
    """A few words, for the line of rules at the table. It may quote `{rules.name}`."""
    sentence: str
    """For "How to play"; empty where there is nothing to say. So may this."""


@dataclass(frozen=True)
class Span:
    """Any whole number from `low` to `high`. `{}` in the words stands for it."""

    low: int
    high: int
    step: int
    usual: int
    tag: str
    sentence: str


@dataclass(frozen=True)
class When:
    """That a field has one of these values."""

    name: str
    values: tuple[Value, ...]

    def holds(self, fields: Mapping[str, Value]) -> bool:
        return fields[self.name] in self.values


@dataclass(frozen=True)
class Option:
    name: str
    group: str
    label: str
    choices: tuple[Allowed, ...]
    span: Span | None = None
    moot: tuple[When, ...] = ()
    """Where any of these holds there is nothing to choose, or to say."""
    rare: bool = False
    """Seldom met outside tournaments, so the form keeps it folded away."""

    def applies(self, fields: Mapping[str, Value]) -> bool:
        return not any(when.holds(fields) for when in self.moot)

    def choice(self, value: object) -> Allowed | None:
        """The words for `value`, or None where it is not allowed."""
        for choice in self.choices:
            # Compare types too, as True == 1 and 100.0 == 100.
            if type(value) is type(choice.value) and value == choice.value:
                return choice
        span = self.span
        if span and type(value) is int and span.low <= value <= span.high:
            number = str(value).replace("-", "−")
            tag, sentence = (words.replace("{}", number) for words in (span.tag, span.sentence))
            return Allowed(value, number, tag, sentence)
        return None

    @property
    def allowed(self) -> str:
        spans = [f"a whole number from {self.span.low} to {self.span.high}"] if self.span else []
        return ", ".join(spans + [repr(choice.value) for choice in self.choices])

    @property
    def allowed_labels(self) -> str:
        spans = [f"a number from {self.span.low} to {self.span.high}"] if self.span else []
        *most, last = spans + [f"“{choice.label}”" for choice in self.choices]
        return f"{', '.join(most)} or {last}" if most else last


TABLE, BIDDING, NIL, PLAY, SCORING, ENDING = "Table", "Bidding", "Nil", "Play", "Scoring", "Winning"
_JOKERS = "Spades are always trump. The top trumps, highest first: "
_SOLO = When("partnerships", (False,))
_NO_NIL = When("nil_value", (None,))
_NO_BAG_LIMIT = When("bag_limit", (None,))
_NOT_FREE = When("bidding", ("whiz", "mirror", "suicide"))
_NO_TEN = When("ten_for_200", (False,))
_THREE = When("players", (3,))
_CARDS = {1: "one card", 2: "two cards", 3: "three cards", 4: "four cards"}


def _passes(who: str, sentence: str) -> tuple[Allowed, ...]:
    return Allowed(0, "No passing", f"{who} does not pass", ""), *(
        Allowed(count, f"Pass {cards}", f"{who} passes {cards.split()[0]}", sentence.format(cards))
        for count, cards in _CARDS.items()
    )


def _blind(tricks: int, word: str) -> Allowed:
    return Allowed(
        tricks,
        f"Blind {word}",
        f"blind {word}",
        f"A side that is 100 or more behind may bid {tricks} or more for both partners before "
        "either looks at their cards. Made, it scores 20 a trick.",
    )


# One row a choice reads best as a table.
# fmt: off
OPTIONS: tuple[Option, ...] = (
    Option("players", TABLE, "Players", (
        Allowed(4, "Four", "four players",
               "Four players get 13 cards each, and try to take the tricks that they bid."),
        Allowed(3, "Three", "three players",
               "Three players, with no partners, try to take the tricks that they bid. The lowest "
               "club is left out, and each gets 17 cards."),
        Allowed(2, "Two", "two players",
               "Two players try to take the tricks that they bid. There is no deal: in turn, look "
               "at the top card of the deck. Keep it and discard the next, or discard it and keep "
               "the next, whatever that is. Only you see your discards. Stop at 13 cards each."),
    )),
    Option("partnerships", TABLE, "Partners", (
        Allowed(True, "Two teams", "partners",
               "You and the player opposite are a side: your bids and your tricks are added up."),
        Allowed(False, "Solo", "solo", "There are no partners: each player bids and scores alone."),
    ), moot=(When("players", (3, 2)),)),
    Option("deck", TABLE, "Deck", (
        Allowed("ace_high", "No jokers", "no jokers",
               "Aces are high, and spades are always trump."),
        Allowed("joker_joker_ace", "Joker, joker, ace", "joker-joker-ace",
               _JOKERS + "big joker, little joker, ace of spades. Jokers count as spades."),
        Allowed("joker_joker_deuce", "Joker, joker, deuce", "joker-joker-deuce",
               _JOKERS + "big joker, little joker, 2 of spades, ace. Jokers count as spades."),
        Allowed("joker_joker_deuce_deuce", "Joker, joker, deuce, deuce", "joker-joker-deuce-deuce",
               _JOKERS + "big joker, little joker, 2 of diamonds, 2 of spades, ace. "
               "The jokers and the 2 of diamonds count as spades."),
    )),
    Option("jokers_replace", TABLE, "The jokers replace", (
        Allowed("2C_2H", "2♣ and 2♥", "no 2♣ or 2♥",
               "The 2 of clubs and 2 of hearts make way for the jokers."),
        Allowed("2D_2H", "2♦ and 2♥", "no 2♦ or 2♥",
               "The 2 of diamonds and 2 of hearts make way for the jokers."),
    ), moot=(When("deck", ("ace_high",)),)),
    Option("misdeal", TABLE, "Throwing in a hand", (
        Allowed("never", "Never", "no misdeal", ""),
        Allowed("no_spades", "With no spades", "misdeal without spades",
               "On your first turn, if you have no spade you may show your hand and throw it in "
               "(a misdeal). The same dealer deals again."),
        Allowed("no_spades_or_pictures", "With no spades or no pictures",
               "misdeal without spades or pictures",
               "On your first turn, if you have no spade, or no ace, king, queen or jack, you may "
               "show your hand and throw it in (a misdeal). The same dealer deals again."),
    )),
    Option("bidding", BIDDING, "Bidding", (
        Allowed("free", "Bid what you like", "free bidding",
               "Starting left of the dealer, each player bids once: the tricks that "
               "they expect to take."),
        Allowed("whiz", "Whiz", "Whiz", "Each player bids either nil or their number of spades."),
        Allowed("mirror", "Mirror", "Mirror", "Each player bids exactly their number of spades."),
        Allowed("suicide", "Suicide", "Suicide",
               "On each side the first to bid says nil or at least 4, and their partner must do "
               "the other."),
    )),
    Option("bid_order", BIDDING, "Order of bidding", (
        Allowed("round", "Around the table", "bids go round", ""),
        Allowed("by_side", "Side by side", "sides bid in turn",
               "Both of the side that did not deal bid first; then the dealer's partner, and last "
               "the dealer."),
    ), moot=(_SOLO,)),
    Option("min_team_bid", BIDDING, "Board", (
        Allowed(0, "No minimum", "no board", ""),
        Allowed(4, "A side bids at least 4", "board",
               "A side's bids must add up to at least 4 (board). Nil counts as 0."),
    ), moot=(_SOLO, When("bidding", ("whiz", "mirror")))),
    Option("blind_contract", BIDDING, "Blind bid when 100 behind", (
        Allowed(None, "Off", "no blind bid", ""), _blind(6, "six"), _blind(7, "seven"),
    ), moot=(_SOLO, _NOT_FREE)),
    Option("blind_set_doubled", BIDDING, "Missing a blind bid", (
        Allowed(False, "Costs the usual", "a set blind bid costs the usual",
               "A blind bid that is set costs the usual."),
        Allowed(True, "Costs 20 a trick", "a set blind bid costs double",
               "A blind bid that is set costs 20 for each trick bid."),
    ), moot=(When("blind_contract", (None,)),), rare=True),
    Option("table_total", BIDDING, "All the bids together", (
        Allowed("any", "Any total", "any total", ""),
        Allowed("not_all", "Never exactly all the tricks", "bids never add up",
               "The last bid may not bring the table's total to {rules.tricks_a_hand}."),
    ), moot=(_NOT_FREE,)),
    Option("table_minimum", BIDDING, "Minimum for all the bids",
           (Allowed(None, "No minimum", "no table minimum", ""),),
           Span(10, 12, 1, 11, "bids total {} or more",
                "If all the bids come to less than {}, the hand is thrown in and scores nothing. "
                "The same dealer deals again."), moot=(_NOT_FREE,), rare=True),
    Option("first_hand_bids_itself", BIDDING, "First hand", (
        Allowed(False, "Bid as usual", "first hand is bid", ""),
        Allowed(True, "Bids itself", "first hand bids itself",
               "Nobody bids in the first hand: each trick scores 10, and there are no bags."),
    )),
    Option("nil_value", NIL, "Nil", (
        Allowed(100, "Worth 100", "nil 100",
               "Nil is a promise to take no trick: 100 points if you keep it, −100 if not."),
        Allowed(50, "Worth 50", "nil 50",
               "Nil is a promise to take no trick: 50 points if you keep it, −50 if not."),
        Allowed(None, "No nil", "no nil", "There is no nil: 0 is a bid like any other."),
    )),
    Option("blind_nil", NIL, "Blind nil", (
        Allowed("always", "Any time", "blind nil",
               "Blind nil is bid before you look at your cards, for twice the stake."),
        Allowed("behind", "When 100 behind", "blind nil when behind",
               "When you are 100 or more behind the leader you may bid blind nil, before you "
               "look at your cards, for twice the stake."),
        Allowed("off", "Never", "no blind nil", ""),
    ), moot=(_NO_NIL, When("players", (2,)), When("bidding", ("mirror",)))),
    Option("nil_exchange", NIL, "After a nil", _passes(
        "nil", "After the bidding a nil passes {} to their partner, who looks and passes as many "
        "back. Partners who are both nil do not pass."
    ), moot=(_SOLO, _NO_NIL)),
    Option("blind_exchange", NIL, "After a blind nil", _passes(
        "blind nil", "After the bidding a blind nil passes {} to their partner, who looks and "
        "passes as many back. If both partners bid blind nil, they pass no cards."
    ), moot=(_SOLO, When("blind_nil", ("off",)))),
    Option("failed_nil", NIL, "A failed nil's tricks", (
        Allowed("ignored", "Count for nothing", "failed nil's tricks ignored",
               "Tricks taken by a failed nil count for nothing: no help, no points, no bags."),
        Allowed("bags", "Are bags", "failed nil's tricks are bags",
               "Tricks taken by a failed nil are bags, and do not help to make the contract."),
        Allowed("helps", "Count for the side", "failed nil's tricks help",
               "Tricks taken by a failed nil count for the side like any others."),
    ), moot=(_NO_NIL,)),
    Option("both_nil", NIL, "Both partners nil", (
        Allowed("separate", "Each scores alone", "nils score alone", ""),
        Allowed("joint", "Win or lose together", "two nils stand together",
               "When both partners bid nil they win both stakes, or lose both if either fails."),
        Allowed("barred", "Not allowed", "one nil a side", "Only one partner may bid nil."),
    ), moot=(_SOLO, _NO_NIL)),
    Option("first_trick", PLAY, "First trick", (
        Allowed("free", "Left of the dealer leads", "free first trick",
               "The player left of the dealer leads the first trick."),
        Allowed("two_of_clubs", "The lowest club leads", "lowest club leads",
               "Whoever has the lowest club leads it to the first trick. You may not play a spade "
               "to that trick unless you have nothing else."),
        Allowed("lowest_clubs", "Everyone plays their lowest club", "lowest clubs first",
               "Whoever has the lowest club leads it to the first trick, and everyone plays their "
               "lowest club. With no club, you may play a spade only if you have nothing else."),
    )),
    Option("lead_spades", PLAY, "Leading spades", (
        Allowed("broken", "Once broken", "spades must be broken",
               "You may lead a spade only after one has been played (spades are broken), or when "
               "you hold nothing else."),
        Allowed("anytime", "Any time", "lead spades any time", "You may lead spades at any time."),
    )),
    Option("renege", PLAY, "A renege, with real cards", (
        Allowed("three_tricks", "Costs three tricks", "a renege costs three tricks", ""),
        Allowed("set", "Sets that side", "a renege is a set",
               "With real cards, a side that fails to follow suit when it could (a renege) is set, "
               "and the other side makes its bid."),
        Allowed("game", "Loses the game", "a renege loses",
               "With real cards, a side that fails to follow suit when it could (a renege) loses "
               "the game."),
    ), rare=True),
    Option("set_penalty", SCORING, "Missing the contract", (
        Allowed("bid", "−10 a trick bid", "set costs the bid",
               "A side that falls short is set, and loses 10 for each trick that it bid."),
        Allowed("short", "−10 a trick short", "set costs the shortfall",
               "A side that falls short is set, and loses 10 for each trick that it is short."),
        Allowed("zero", "Scores nothing", "set scores 0",
               "A side that falls short is set, and scores nothing for its contract."),
    )),
    Option("bag_points", SCORING, "Each extra trick (bag)", (
        Allowed(1, "Scores 1", "bags score 1", "Each extra trick, called a bag, scores 1."),
        Allowed(0, "Scores nothing", "bags score nothing",
               "An extra trick, called a bag, scores nothing."),
        Allowed(-1, "Costs 1", "a bag costs 1", "Each extra trick, called a bag, costs 1."),
        Allowed(-10, "Costs 10", "a bag costs 10", "Each extra trick, called a bag, costs 10."),
    )),
    Option("bag_limit", SCORING, "Bag limit",
           (Allowed(None, "No penalty", "no bag penalty", "Bags never add up to a penalty."),),
           Span(3, 20, 1, 10, "{} bags",
                "Bags add up from hand to hand, and {} cost {rules.bag_limit_cost}.")),
    Option("bag_penalty", SCORING, "Bag penalty", (Allowed(None, "10 a bag", "10 a bag", ""),),
           Span(10, 200, 10, 100, "bag penalty {}", ""), moot=(_NO_BAG_LIMIT,)),
    Option("bag_overflow", SCORING, "Bags past the limit", (
        Allowed("reset", "Start again at 0", "bags reset",
               "After the penalty the side's bags start again at 0."),
        Allowed("carry", "Carry over", "bags carry over",
               "Bags past the limit carry over toward the next penalty."),
    ), moot=(_NO_BAG_LIMIT,)),
    Option("ten_for_200", SCORING, "Ten for 200", (
        Allowed(False, "Off", "no ten for 200", ""),
        Allowed(True, "On", "ten for {rules.ten_value}",
               "A contract of 10 or more scores {rules.ten_value} when it is made."),
    )),
    Option("ten_value", SCORING, "What a ten is worth", (),
           Span(100, 300, 50, 200, "ten for {}", ""), moot=(_NO_TEN,), rare=True),
    Option("ten_costs_200", SCORING, "Missing a ten", (
        Allowed(False, "Costs the usual", "a set ten costs the usual", ""),
        Allowed(True, "Costs as much", "a set ten costs {rules.ten_value}",
               "A contract of 10 or more costs {rules.ten_value} when it is set."),
    ), moot=(_NO_TEN,)),
    Option("target", ENDING, "Play to", (Allowed(None, "No target", "no target", ""),),
           Span(100, 2000, 50, 500, "to {}", "The game ends when a side has {} or more.")),
    Option("hands", ENDING, "Number of hands", (Allowed(None, "No limit", "no hand limit", ""),),
           Span(1, 50, 1, 8, "{}-hand game", "The game ends after hand {}.")),
    Option("floor", ENDING, "Mercy rule", (Allowed(None, "Off", "no mercy rule", ""),),
           Span(-1000, -100, 50, -200, "out at {}", "The game ends when a side sinks to {}.")),
    Option("sets_to_lose", ENDING, "Losing by sets", (
        Allowed(None, "Off", "no limit on sets", ""),
        Allowed(2, "Two sets and out", "two sets lose",
               "A side that is set twice loses the game, whatever the scores."),
        Allowed(3, "Three sets and out", "three sets lose",
               "A side that is set three times loses the game, whatever the scores."),
    ), moot=(_THREE,)),
    Option("sets_running_to_lose", ENDING, "Losing by sets in a row", (
        Allowed(None, "Off", "no limit on sets in a row", ""),
        Allowed(2, "Two in a row and out", "two sets in a row lose",
               "A side that is set in two hands in a row loses the game, whatever the scores."),
    ), moot=(_THREE,), rare=True),
    Option("first_hand_minimum", ENDING, "Tricks needed in the first hand",
           (Allowed(None, "No minimum", "no first-hand minimum", ""),),
           Span(3, 5, 1, 4, "{} needed in hand 1",
                "A side that takes fewer than {} tricks in the first hand loses the game."),
           moot=(_THREE,), rare=True),
    Option("boston", ENDING, "Boston", (
        Allowed(False, "Off", "no Boston", ""),
        Allowed(True, "Taking every trick wins", "Boston",
               "A side that takes every trick (a Boston) wins the game on the spot."),
    )),
)
# fmt: on

OPTION_NAMED = {option.name: option for option in OPTIONS}
