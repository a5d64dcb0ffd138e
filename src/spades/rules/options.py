"""What each house rule may be, in words. Validation, the form and "How to play" all read this."""

from dataclasses import dataclass

Value = int | str | bool | None


@dataclass(frozen=True)
class Allowed:
    value: Value
    label: str
    """Short, for the form."""
    tag: str
    """A few words, for the line of rules at the table."""
    sentence: str
    """For "How to play"; empty where there is nothing to say."""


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
class Option:
    name: str
    group: str
    label: str
    choices: tuple[Allowed, ...]
    span: Span | None = None

    def choice(self, value: object) -> Allowed | None:
        """The words for `value`, or None where it is not allowed."""
        for choice in self.choices:
            # Compare types too, as True == 1 and 100.0 == 100.
            if type(value) is type(choice.value) and value == choice.value:
                return choice
        span = self.span
        if span and type(value) is int and span.low <= value <= span.high:
            number = str(value).replace("-", "−")
            return Allowed(value, number, span.tag.format(number), span.sentence.format(number))
        return None

    @property
    def allowed(self) -> str:
        spans = [f"a whole number from {self.span.low} to {self.span.high}"] if self.span else []
        return ", ".join(spans + [repr(choice.value) for choice in self.choices])


TABLE, BIDDING, NIL, PLAY, SCORING, ENDING = "Table", "Bidding", "Nil", "Play", "Scoring", "Winning"
_JOKERS = "The 2 of clubs and 2 of hearts make way for two jokers. The top trumps, highest first: "

# One row a choice reads best as a table.
# fmt: off
OPTIONS: tuple[Option, ...] = (
    Option("partnerships", TABLE, "Partners", (
        Allowed(True, "Two teams", "partners",
               "You and the player opposite are a side: your bids and your tricks are added up."),
        Allowed(False, "Solo", "solo", "There are no partners: each player bids and scores alone."),
    )),
    Option("deck", TABLE, "Deck", (
        Allowed("ace_high", "No jokers", "no jokers",
               "Everyone gets 13 cards. Aces are high, and spades are always trump."),
        Allowed("joker_joker_ace", "Joker, joker, ace", "joker-joker-ace",
               _JOKERS + "big joker, little joker, ace of spades. Jokers count as spades."),
        Allowed("joker_joker_deuce", "Joker, joker, deuce", "joker-joker-deuce",
               _JOKERS + "big joker, little joker, 2 of spades, ace. Jokers count as spades."),
        Allowed("joker_joker_deuce_deuce", "Joker, joker, deuce, deuce", "joker-joker-deuce-deuce",
               _JOKERS + "big joker, little joker, 2 of diamonds, 2 of spades, ace. "
               "The jokers and the 2 of diamonds count as spades."),
    )),
    Option("bidding", BIDDING, "Bidding", (
        Allowed("free", "Bid what you like", "free bidding",
               "Starting left of the dealer, each player bids once: the tricks (or books) that "
               "they expect to take."),
        Allowed("whiz", "Whiz", "Whiz", "Each player bids either nil or their number of spades."),
        Allowed("mirror", "Mirror", "Mirror", "Each player bids exactly their number of spades."),
        Allowed("suicide", "Suicide", "Suicide",
               "On each side the first to bid says nil or at least 4, and their partner must do "
               "the other."),
    )),
    Option("min_team_bid", BIDDING, "Board", (
        Allowed(0, "No minimum", "no board", ""),
        Allowed(4, "A side bids at least 4", "board",
               "A side's bids must add up to at least 4 (board). Nil counts as 0."),
    )),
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
    )),
    Option("blind_exchange", NIL, "After a blind nil", (
        Allowed(0, "No passing", "no passing", ""),
        Allowed(2, "Pass two cards", "blind nil passes two",
               "After the bidding a blind nil passes two cards to their partner, who looks at "
               "them and passes any two back."),
    )),
    Option("failed_nil", NIL, "A failed nil's tricks", (
        Allowed("ignored", "Count for nothing", "failed nil's tricks ignored",
               "Tricks taken by a failed nil count for nothing: no help, no points, no bags."),
        Allowed("bags", "Are bags", "failed nil's tricks are bags",
               "Tricks taken by a failed nil are bags, and do not help to make the contract."),
        Allowed("helps", "Count for the side", "failed nil's tricks help",
               "Tricks taken by a failed nil count for the side like any others."),
    )),
    Option("both_nil", NIL, "Both partners nil", (
        Allowed("separate", "Each scores alone", "nils score alone", ""),
        Allowed("joint", "Win or lose together", "two nils stand together",
               "When both partners bid nil they win both stakes, or lose both if either fails."),
        Allowed("barred", "Not allowed", "one nil a side", "Only one partner may bid nil."),
    )),
    Option("lead_spades", PLAY, "Leading spades", (
        Allowed("broken", "Once broken", "spades must be broken",
               "You may lead a spade only after one has been played (spades are broken), or when "
               "you hold nothing else."),
        Allowed("anytime", "Any time", "lead spades any time", "You may lead spades at any time."),
    )),
    Option("set_penalty", SCORING, "Missing the contract", (
        Allowed("bid", "−10 a trick bid", "set costs the bid",
               "A side that falls short is set, and loses 10 for each trick that it bid."),
        Allowed("short", "−10 a trick short", "set costs the shortfall",
               "A side that falls short is set, and loses 10 for each trick that it is short."),
        Allowed("zero", "Scores nothing", "set scores 0",
               "A side that falls short is set, and scores nothing for its contract."),
    )),
    Option("bag_limit", SCORING, "Bags", (
        Allowed(10, "10 cost 100", "10 bags", "Bags add up from hand to hand, and 10 cost 100."),
        Allowed(5, "5 cost 50", "5 bags", "Bags add up from hand to hand, and 5 cost 50."),
        Allowed(None, "No penalty", "bags are free", "There is no penalty for bags."),
    )),
    Option("bag_overflow", SCORING, "Bags past the limit", (
        Allowed("reset", "Start again at 0", "bags reset",
               "After the penalty the side's bags start again at 0."),
        Allowed("carry", "Carry over", "bags carry over",
               "Bags past the limit carry over towards the next penalty."),
    )),
    Option("ten_for_200", SCORING, "Ten for 200", (
        Allowed(False, "Off", "no ten for 200", ""),
        Allowed(True, "On", "ten for 200", "A contract of 10 or more scores 200 when it is made."),
    )),
    Option("target", ENDING, "Play to", (Allowed(None, "No target", "no target", ""),),
           Span(100, 2000, 50, 500, "to {}", "The game ends when a side has {} or more.")),
    Option("hands", ENDING, "Number of hands", (Allowed(None, "No limit", "no hand limit", ""),),
           Span(1, 50, 1, 8, "{}-hand game", "The game ends after hand {}.")),
    Option("floor", ENDING, "Mercy rule", (Allowed(None, "Off", "no mercy rule", ""),),
           Span(-1000, -100, 50, -200, "out at {}", "The game ends when a side sinks to {}.")),
    Option("boston", ENDING, "Boston", (
        Allowed(False, "Off", "no Boston", ""),
        Allowed(True, "All 13 tricks win", "Boston",
               "A side that takes all 13 tricks (a Boston) wins the game on the spot."),
    )),
)
# fmt: on

OPTION_NAMED = {option.name: option for option in OPTIONS}


@dataclass(frozen=True)
class Conflict:
    """Two fields that may not both have one of these values."""

    first: str
    first_values: tuple[Value, ...]
    second: str
    second_values: tuple[Value, ...]
    reason: str


_BLIND = ("always", "behind")
_BY_SPADES = ("whiz", "mirror")

CONFLICTS: tuple[Conflict, ...] = (
    Conflict("target", (None,), "hands", (None,), "A game needs a target or a number of hands."),
    Conflict("blind_nil", _BLIND, "nil_value", (None,), "Blind nil needs nil."),
    Conflict("bidding", ("whiz", "suicide"), "nil_value", (None,), "Whiz and Suicide need nil."),
    Conflict("blind_nil", _BLIND, "bidding", ("mirror",), "Mirror leaves no room for blind nil."),
    Conflict(
        "min_team_bid", (4,), "bidding", _BY_SPADES, "In Whiz and Mirror a side may not reach 4."
    ),
    Conflict("both_nil", ("barred",), "bidding", _BY_SPADES, "Whiz and Mirror can force two nils."),
    Conflict("bidding", ("suicide",), "partnerships", (False,), "Suicide needs a partner."),
    Conflict("blind_exchange", (2,), "partnerships", (False,), "Passing cards needs a partner."),
    Conflict("min_team_bid", (4,), "partnerships", (False,), "Board needs a partner."),
)


@dataclass(frozen=True)
class Preset:
    label: str
    line: str
    changes: dict[str, Value]


PRESETS: dict[str, Preset] = {
    "standard": Preset("Standard", "Partners to 500, with nil, blind nil and bags.", {}),
    "classic": Preset(
        "Classic",
        "Bags carry over; blind nil when behind, with a pass.",
        {"bag_overflow": "carry", "failed_nil": "bags", "blind_nil": "behind", "blind_exchange": 2},
    ),
    "jokers": Preset(
        "Jokers",
        "Joker, joker, deuce to 350: board, ten for 200, no nil.",
        {
            "deck": "joker_joker_deuce",
            "target": 350,
            "min_team_bid": 4,
            "nil_value": None,
            "blind_nil": "off",
            "lead_spades": "anytime",
            "ten_for_200": True,
            "first_hand_bids_itself": True,
            "boston": True,
        },
    ),
    "solo": Preset("Solo", "No partners, to 250.", {"partnerships": False, "target": 250}),
    "whiz": Preset(
        "Whiz", "Bid nil or your number of spades.", {"bidding": "whiz", "blind_nil": "off"}
    ),
    "mirror": Preset(
        "Mirror", "Everyone bids their number of spades.", {"bidding": "mirror", "blind_nil": "off"}
    ),
    "suicide": Preset(
        "Suicide", "One of each pair must bid nil.", {"bidding": "suicide", "blind_nil": "off"}
    ),
}
