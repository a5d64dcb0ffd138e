"""A set of rules in words: the line at the table, and "How to play"."""

from spades.rules.house import Rules
from spades.rules.options import ENDING, OPTIONS, PLAY, SCORING, TABLE, Allowed, Option
from spades.rules.presets import PRESETS
from spades.rules.text import nearest_preset

_OPENINGS = {
    TABLE: [
        "A trick is one card from each player in turn, and the best card takes it. To play the "
        "first card is to lead."
    ],
    PLAY: [
        "Follow suit if you can. If you cannot, play any card: a spade cuts (trumps) the trick.",
        "The highest spade takes the trick, or else the highest card of the suit led. Whoever "
        "takes it leads next.",
    ],
    SCORING: ["Your side's bid is its contract. Making it scores 10 for each trick bid."],
}


def _in_force(rules: Rules) -> list[tuple[Option, Allowed]]:
    """Each rule's words, less those of rules that another has made moot."""
    fields = rules.as_mapping()
    chosen = ((option, option.choice(fields[option.name])) for option in OPTIONS)
    return [(option, choice) for option, choice in chosen if choice and option.applies(fields)]


def rule_line(rules: Rules) -> list[str]:
    """The nearest preset's name, then a few words for each rule that differs from it."""
    preset, changes = nearest_preset(rules)
    tags = (choice.tag for option, choice in _in_force(rules) if option.name in changes)
    return [PRESETS[preset].label, *dict.fromkeys(tag.format(rules=rules) for tag in tags)]


def how_to_play(rules: Rules) -> dict[str, list[str]]:
    """Sentences, under their headings."""
    sections = {option.group: [*_OPENINGS.get(option.group, ())] for option in OPTIONS}
    for option, choice in _in_force(rules):
        if choice.sentence:
            sections[option.group].append(choice.sentence.format(rules=rules))
    sections[ENDING].append("The highest score wins. If the top is tied, play goes on.")
    return sections | {"Advice": _advice(rules)}


def _advice(rules: Rules) -> list[str]:
    chooses_bid = rules.bidding != "mirror"
    has_nil = rules.nil_value is not None
    advice = {
        "In the draw, keep spades, aces and kings. Remember your discards: they are out of "
        "play.": rules.has_draw,
        "Bid what you can take: aces, guarded kings, high spades, and cuts in a short suit.": (
            chooses_bid
        ),
        f"Read the other bids. Near {rules.tricks_a_hand} in all, every trick is a fight; far "
        "below, some will fall to you unasked.": True,
        "Count the spades as they fall, and notice who is out of a suit.": True,
        "Cover your partner's nil: play high, so that they can slip their cards under yours.": (
            has_nil and rules.partnerships
        ),
        "Against a nil, lead low and let them win one, but see to your own contract too.": has_nil,
        "Save your high spades for when they matter, and don't cut your partner's winner."
        if rules.partnerships
        else "Save your high spades for when they matter.": True,
        "Dodge bags: once your contract is safe, throw high cards away under higher ones.": (
            rules.bag_limit is not None or rules.bag_points < 0
        ),
        "Play to your bid: make it first, and only then think of setting the others.": True,
    }
    return [sentence for sentence, applies in advice.items() if applies]
