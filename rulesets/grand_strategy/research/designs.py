"""Which types a nation may build (`available-designs`), and how it comes by more."""

from django.db import models

from campaign.engine.inputs import OneOf
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.grand_strategy.models import Category, Design, Equipment, Grant, Nation
from rulesets.grand_strategy.models.equipment import NOT_MANUFACTURED, Source


def design_of(world: World, nation: str, equipment: str) -> Design | None:
    return world.find(Design, f"{nation}:{equipment}")


def has_design(world: World, nation: str, item: Equipment) -> bool:
    return item.common or design_of(world, nation, item.key) is not None


def is_foreign(world: World, nation: str, item: Equipment) -> bool:
    design = design_of(world, nation, item.key)
    return not item.common and (design is None or design.source != Source.HOME)


def not_buildable(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category in NOT_MANUFACTURED:
        return Refusal(f"Factories do not make the {item.name}.", "available-designs")
    if not has_design(world, nation, item):
        reason = f"You do not have the design of the {item.name}. Research or acquire it first."
        return Refusal(reason, "available-designs")
    return None


def standard_type(world: World, category: Category) -> Equipment:
    """The equipment list's entry for a class that has only one, such as air transport."""
    for item in world.all(Equipment):
        if item.category == category:
            return item
    raise Refusal(f"The equipment list has nothing of the class “{category.label}”. Ask the GM.")


def give_design(turn: Turn, nation: str, equipment: str, source: Source) -> None:
    """A design that is developed at home stops being foreign. No other way changes one in hand."""
    design = design_of(turn, nation, equipment)
    if design is None:
        turn.add(Design(nation=nation, equipment=equipment, source=source.value))
    elif source is Source.HOME:
        design.source = source.value


class Timing(models.TextChoices):
    NOW = "now", "Grant it now"
    LATER = "later", "Ask again next month"
    NEVER = "never", "Never"


class GrantDesign(Question):
    """Neutrals do no research. They come by their own designs at about the historical date."""

    rule = "neutral-nations"

    timing = OneOf("Ruling", Timing)


@rule("neutral-nations")
def grant_designs(turn: Turn) -> None:
    for grant in turn.all(Grant):
        if grant.due > turn.now + 1:
            continue
        name = grant.label(turn)
        text = f"Does {turn.name(Nation, grant.nation)} get the design of the {name}?"
        facts = {"Historical date": turn.date(grant.due)}
        answer = turn.ask(GrantDesign, grant.nation, grant.key, text, facts, {"timing": "now"})
        if answer and answer.timing == Timing.NOW:
            give_design(turn, grant.nation, grant.equipment, Source.HOME)
            turn.tell([grant.nation], f"You can now build the {name}.")
        if answer and answer.timing != Timing.LATER:
            turn.remove(grant)
