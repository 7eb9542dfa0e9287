"""What is said of a battle beyond its losses."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import models

from campaign.engine.forms import Filled
from campaign.engine.inputs import Count, Maybe, Pick, Prose, Quantities, Tick
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from military.fighting import Side
from military.models.battles import Battle
from rulesets.island_war.forces.organising import not_fielded
from rulesets.island_war.models.price_list import GUNS, VEHICLES, Item
from rulesets.island_war.support.forms import SupportLosses

RECOVERABLE = (*VEHICLES, *GUNS)


def not_recoverable(world: World, nation: str, item: Item) -> Refusal | None:
    if item.kind not in RECOVERABLE:
        return Refusal(f"{item.name} is no vehicle or gun.")
    return not_fielded(world, nation, item)


class Winner(models.TextChoices):
    ATTACKER = "attacker", "The attacker"
    DEFENDER = "defender", "The defender"
    DRAW = "draw", "Neither: a draw"


class Holder(models.TextChoices):
    ATTACKER = "attacker", "The attacker"
    DEFENDER = "defender", "The defender"
    BOTH = "both", "Both sides"


class Verdict(Filled):
    """How the battle ended."""

    winner = Side("Winner", Winner)
    field = Maybe(Side("The field is held by", Holder, help="If empty, the winner."))
    report = Maybe(Prose("After-action report", help="Both sides read this."))


class Aftermath(SupportLosses):
    """What your side has to add to its losses."""

    abandoned = Quantities(
        Pick(
            "Lost vehicles and guns that were abandoned",
            Item,
            not_recoverable,
            help="The rest count as knocked out or burning.",
        ),
        required=False,
    )
    casualties = Maybe(Count("Men lost in all", 0, help="If empty, those in what you lost."))
    prisoners = Maybe(Count("Men taken prisoner", 0, help="They count among the men lost."))
    hq_taken = Tick("A battalion HQ was taken prisoner")

    def check_against(self, lost: Mapping[str, int]) -> None:
        for item, count in self.abandoned:
            if count > (most := lost.get(item.key, 0)):
                reason = f"{count:,} × {item.name} are abandoned, but the losses have {most:,}."
                raise Refusal(reason, field="abandoned")


@dataclass(frozen=True)
class Report:
    battle: Battle
    nation: str
    aftermath: Aftermath


class Reports(list[Report]):
    """One for each nation in each battle that has been settled in this run."""
