"""What nations have said to, agreed with and found out about each other."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Flag, Kind, Ref, SeenBy, Several, Text, When, Whole
from campaign.models.state import Audience

if TYPE_CHECKING:
    from campaign.engine.world import World


class War(Row):
    """Two nations at war. Any other pair is at peace."""

    attacker = Ref(Nation, "declared by")
    defender = Ref(Nation, "declared on")
    began = When()
    day = Whole(least=1, default=1)
    peace_offered_by = Ref(Nation, blank=True)

    seen_by = SeenBy.ALL
    in_brief = True
    identity = ("attacker", "defender")

    def owners(self) -> Collection[str]:
        return (self.attacker, self.defender)

    def label(self, world: World) -> str:
        return " against ".join(world.name(Nation, nation) for nation in self.owners())

    def check_in(self, world: World) -> None:
        if world.find(War, f"{self.defender}:{self.attacker}"):
            raise ValidationError({"defender": "A war is between two nations, and is listed once."})


class Act(models.TextChoices):
    WAR = "war"
    PEACE = "peace"
    MOBILISATION = "mobilisation"


class Declaration(Row):
    """A public act. Acts of one day take effect in the order in which they were made."""

    nation = Ref(Nation)
    act = Kind(Act)
    other = Ref(Nation, "towards", blank=True)
    made = When()
    day = Whole(least=1, default=1)
    number = Whole(help_text="Its place among that turn's declarations.")
    terms = Text(blank=True)

    seen_by = SeenBy.ALL
    identity = ("made", "number")

    def label(self, world: World) -> str:
        nation, other = world.name(Nation, self.nation), world.name(Nation, self.other)
        deed = {
            Act.WAR: f"declares war on {other}",
            Act.PEACE: f"declares for peace with {other}",
            Act.MOBILISATION: "mobilises",
        }[Act(self.act)]
        return f"{nation} {deed} on day {self.day} of {world.date(self.made)}"


class Standing(models.TextChoices):
    PROPOSED = "proposed"
    IN_FORCE = "in-force", "In force"
    BROKEN = "broken"


class Treaty(Row):
    """An agreement, on record. Nothing enforces it."""

    name = Text()
    parties = Several(Ref(Nation))
    signed_by = Several(Ref(Nation))
    text = Text()
    payments = Text("payments due", blank=True)
    public = Flag()
    standing = Kind(Standing, default=Standing.IN_FORCE.value)
    made = When()
    broken_by = Ref(Nation, blank=True)

    in_brief = True

    class Meta(Row.Meta):
        verbose_name_plural = "treaties"

    def owners(self) -> Collection[str]:
        return self.parties

    def audience(self) -> Audience:
        return None if self.public and self.standing != Standing.PROPOSED else self.parties


class Intelligence(Row):
    """An answer from the GM. It keeps its date, since it ages."""

    nation = Ref(Nation)
    target = Ref(Nation, "about")
    asked = When()
    question = Text()
    answer = Text()

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "intelligence"

    def label(self, world: World) -> str:
        return f"{world.name(Nation, self.target)}, {world.date(self.asked)}"
