"""Every tuned number of `expert` and its search. It is here as the kernel compiles some in."""

# Dealing the unseen cards.
STRANGERS = (OPPONENT := (0.1, 0.02), (0.26, 0.04), OPPONENT)
"""That each seat from the left plays like `casual`, or like `beginner`, before anyone has moved.
It is safer to doubt a partner than to count on opponents' mistakes."""
BID_SHARPNESS, PLAY_SHARPNESS, IMITATOR_SHARPNESS = 0.4, 0.5, 0.6
"""Other players are not these networks, so their opinions are softened,"""
BID_NOISE, PLAY_NOISE = 0.01, 0.06
"""and any legal choice keeps some chance."""
ANY_EQUAL = 0.4
"""How often a player takes any of its equal cards, rather than the natural one."""
TRUST_IN_PLAYS = 0.45
"""A player's departures from the network go together, so many plays say less than their product."""

# How far playouts go.
DEPTHS = {"bidding": 4, "playing": 1}
"""Whole tricks before the critic is asked, but for the cases below, which run to the end."""
LAST_TRICKS = 7
"""In these, the guesser's deals are also corrected by every move of the hand."""
RARE_BID = 7
"""Training meets few hands so strong, and the networks underrate them."""
BIG_HAND, LOPSIDED = 160, 0.35
"""The score matters to a bid within so many points of the end, or this far from even chances."""

# The network's opinion.
POINTS_A_BID_LOGIT, POINTS_A_CARD_LOGIT = 3.2, 0.9
REACH = 8
"""Logits behind its first choice within which others are tried; more, to the end of a hand."""
DOUBT, DOUBT_TO_THE_END = 1.2, 8.0
"""By how many points it may misjudge the gap between two choices,"""
DOUBT_IN_SPREADS = 0.18
"""and by how much more, as a share of how far that gap varies from deal to deal."""

# The race.
FIRST_DEALS = 24
PRICE = 1.3
"""The points that a thousand more tricks of playouts must be expected to gain."""
BUDGET = 8000
"""Tricks of playouts after which no more deals are begun."""
SURPRISE = 40
"""Choices that have not differed yet may still: the points that one more deal could show."""
MODEL_ERROR = 0.5
"""Points by which playouts may be wrong however many there are: the others are not the network."""
MOST_DEALS_SOLVED = 5000
REAL_RISK = 0.15
"""The share of the deals that fit on which a contract must be at stake, to outweigh a bag."""

# How a partner bids.
LEANERS = (0.05, 0.25)
"""That it bids a trick too few, or too many, before anything is seen of it."""
CHANGE = 0.05
"""That it changes its ways, after each hand."""
LUCK, PIVOT = 0.4, 2.1
"""An honest bid is on average this share of the way from the tricks taken to that many."""

# What a move that a partner would query must gain: points, and then chance of winning.
HABIT, REFUSAL = 12.0, 28.0
HOWLER, GAMBLE = 0.07, 0.035
"""A gamble is a blind nil, or a bid that can be set where one that cannot would go out."""
BLIND_BELOW = 0.3
"""With a better chance of winning, blind nil is not considered."""
