"""How to play in a tournament, whose stages may end games sooner than its rules would."""

from functools import lru_cache

from spades.features.tournaments.plan import Length, Plan, Stage, length_in_words
from spades.tables.messages.rules import GuideSection, RulesInfo
from spades.tables.present.rules import rules_info


@lru_cache(maxsize=256)
def rules_with_guide(plan: Plan, stages: tuple[Stage, ...]) -> RulesInfo:
    """The guide keeps only what is true of every game."""
    lengths: dict[str, Length] = {}
    for stage in stages:
        lengths["The knockout" if stage.knocks_out else "Each round"] = stage.length
        if stage.final:
            lengths["The final"] = stage.final
    guides = [rules_info(length.applied_to(plan.rules)).guide for length in lengths.values()]
    always = set.intersection(*({it for part in each for it in part.sentences} for each in guides))
    own = {
        **{
            f"{name}: {length_in_words(it, plan.rules).lower()}.": True
            for name, it in lengths.items()
        },
        "When time is called, finish the hand. The leader wins, and a tie plays one more.": any(
            it.minutes for it in lengths.values()
        ),
        "One side reports the score, and the other confirms it. The organizer settles any "
        "dispute.": plan.venue == "cards",
        "Standings go by wins, then the opponents’ wins, then the difference in points.": (
            not stages[0].knocks_out
        ),
        "A bye is a win.": plan.partners == "fixed"
        and plan.venue == "cards"
        and stages[0].format == "swiss",
    }
    guide = [GuideSection(heading="The tournament", sentences=[it for it in own if own[it]])] + [
        GuideSection(heading=part.heading, sentences=[it for it in part.sentences if it in always])
        for part in guides[0]
    ]
    return rules_info(plan.rules).model_copy(update={"guide": guide})
