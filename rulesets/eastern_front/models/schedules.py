"""Factories, the GM's schedules, and what each side is shown of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError

from campaign.engine.world import World
from campaign.models import Nation, Place, Row
from campaign.models.columns import Counts, Flag, Kind, Ref, SeenBy, Text, When, WhenIfEver, Whole
from campaign.models.state import Project
from economy.models import EquipmentType
from rulesets.eastern_front.models.forces import Arm, UnitType, require_fitting
from rulesets.eastern_front.sides import SOVIETS

if TYPE_CHECKING:
    from campaign.engine.turn import Turn


class Foreseen(Row):
    """A row that bears on what a side expects, so that a correction is shown to it at once."""

    class Meta(Row.Meta):
        abstract = True

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        from rulesets.eastern_front.rear.horizon import show_schedules  # It needs these tables.

        show_schedules(turn, turn.now)


class Factory(Foreseen):
    name = Text()
    nation = Ref(Nation, "held by", default=SOVIETS)
    place = Ref(Place, "location")
    works_from = WhenIfEver(help_text="When it starts again, after a move or a capture.")
    captured = Flag(help_text="It has changed hands, so its output is cut.")

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        verbose_name_plural = "factories"

    def works_in(self, turn: int) -> bool:
        return self.works_from is None or self.works_from <= turn


class Scheduled(Foreseen):
    due = When()
    equipment = Counts(Ref(EquipmentType), "units")

    seen_by = SeenBy.GM

    class Meta(Row.Meta):
        abstract = True

    @property
    def turns(self) -> range:
        return range(self.due, self.due + 1)

    def check_in(self, world: World) -> None:
        if not self.equipment:
            raise ValidationError({"equipment": "Say what arrives, like “T-34: 20”."})
        for item in (world.get(UnitType, key) for key in self.equipment):
            if item.available is not None and item.available > self.due:
                message = f"The {item.name} is not available until {world.date(item.available)}."
                raise ValidationError({"due": message})


class Repeated(Scheduled):
    every = Whole("every so many weeks", default=0, help_text="Leave it at 0 for one delivery.")
    last = WhenIfEver("until", help_text="With none it goes on for good.")

    class Meta(Row.Meta):
        abstract = True

    @property
    def turns(self) -> range:
        if not self.every:
            return super().turns
        return range(self.due, 2**31 if self.last is None else self.last + 1, self.every)

    def label(self, world: World) -> str:
        return f"{self.table().title} from {world.date(self.due)}"

    def check_in(self, world: World) -> None:
        super().check_in(world)
        if self.last is not None and not (self.every and self.last >= self.due):
            message = "An end needs the weeks between deliveries, and cannot be before the first."
            raise ValidationError({"last": message})


class Production(Repeated):
    factory = Ref(Factory)

    identity = ("factory", "due")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "production"

    def label(self, world: World) -> str:
        return f"{world.name(Factory, self.factory)} from {world.date(self.due)}"


class GermanDelivery(Repeated):
    identity = ("due",)

    class Meta(Row.Meta):
        verbose_name, verbose_name_plural = "German delivery", "German deliveries"


class LendLease(Repeated):
    identity = ("due",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "lend lease"


class NewDivision(Scheduled):
    name = Text()
    nation = Ref(Nation)
    kind = Kind(Arm, default=Arm.TANK.value)
    place = Ref(Place, "location", blank=True, help_text="If empty or lost, its side's home city.")

    def check_in(self, world: World) -> None:
        super().check_in(world)
        require_fitting(world, self.kind, self.equipment)


def schedules(world: World) -> Iterator[Scheduled]:
    for model in (Production, GermanDelivery, LendLease, NewDivision):
        yield from world.all(model)


class DivertedAid(Row):
    """Lend-lease that could not be landed, and is coming through Persia."""

    due = When()
    equipment = Counts(Ref(EquipmentType), "units")

    seen_by = SeenBy.GM
    identity = ("due",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "diverted aid"

    def label(self, world: World) -> str:
        return f"Aid due on {world.date(self.due)}"


class Expected(Project):
    """A delivery that is near enough for its side to know of."""

    due = When()
    place = Ref(Place, "location", blank=True)
    equipment = Counts(Ref(EquipmentType), "units")
    source = Text(blank=True, help_text="Where it comes from, or a new division's name.")
    kind = Kind(Arm, default=Arm.SHIPMENT.value)
    text = Text("what")

    class Meta(Row.Meta):
        verbose_name, verbose_name_plural = "expected delivery", "expected deliveries"

    def label(self, world: World) -> str:
        return self.text

    def expected(self) -> tuple[int, int]:
        return self.due + 1, self.due + 1
