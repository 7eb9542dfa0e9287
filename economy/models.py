"""What nations own, and what they have under way."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from django.core.exceptions import ValidationError
from django.db import models

from campaign.figures import figure
from campaign.models import Account, Nation, Place, Row
from campaign.models.columns import (
    Coded,
    Exact,
    Key,
    Kind,
    Ref,
    SeenBy,
    Text,
    When,
    WhenIfEver,
    Whole,
    in_column,
)
from campaign.models.state import Project
from campaign.spelling import Names

if TYPE_CHECKING:
    from campaign.engine.world import World


class EquipmentType(Row):
    name = Text()

    seen_by = SeenBy.ALL
    in_the_book = True

    class Meta(Row.Meta):
        abstract = True


class EconomyPoints(Account):
    kept_when_empty = True
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "economy points"

    def unit(self) -> str:
        return "EP"


class ManpowerKind(models.TextChoices):
    ORDINARY = "ordinary"
    EDUCATED = "educated"


class Manpower(Account):
    kind = Kind(ManpowerKind)
    origin = Ref(Nation, help_text="Whose people they are. Pools of different origin never mix.")

    identity = ("nation", "kind", "origin")
    kept_when_empty = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "manpower"

    def label(self, world: World) -> str:
        name = "Educated manpower" if self.kind == ManpowerKind.EDUCATED else "Manpower"
        foreign = self.origin != self.nation
        return f"{name} from {world.name(Nation, self.origin)}" if foreign else name

    def unit(self) -> str:
        return "educated" if self.kind == ManpowerKind.EDUCATED else "manpower"


class MoraleKind(models.TextChoices):
    CURRENT = "current"
    MAXIMUM = "maximum"


class Morale(Account):
    kind = Kind(MoraleKind)

    identity = ("nation", "kind")
    kept_when_empty = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "morale"

    def label(self, world: World) -> str:
        return "Maximum morale" if self.kind == MoraleKind.MAXIMUM else "Morale"


class ResearchCapacity(Account):
    """The capacity that no project holds."""

    kept_when_empty = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "research capacity"

    def label(self, world: World) -> str:
        return "Free research capacity"

    def unit(self) -> str:
        return "capacity"


class LocalAccount(Account):
    """A quantity that sits in one place."""

    place = Ref(Place)

    identity: ClassVar[tuple[str, ...]] = ("nation", "place")

    class Meta(Row.Meta):
        abstract = True

    def what(self, world: World) -> str:
        return self.table().title

    def label(self, world: World) -> str:
        return f"{self.what(world)} at {world.name(Place, self.place)}"


class Supply(LocalAccount):
    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "supply"


class Condition(models.TextChoices):
    READY = "ready"
    DAMAGED = "damaged"
    UNCREWED = "uncrewed"


class Stock(LocalAccount):
    """Equipment that is in no unit."""

    equipment = Ref(EquipmentType)
    kind = Kind(Condition, "condition", default=Condition.READY.value)

    identity = ("nation", "place", "equipment", "kind")
    whole = True

    def what(self, world: World) -> str:
        name = world.name(EquipmentType, self.equipment)
        return name if self.kind == Condition.READY else f"{name} ({self.kind})"


class ToolKind(models.TextChoices):
    SET = "set", "Tool set"
    LINE = "line", "Production line"


class MachineTools(LocalAccount):
    equipment = Ref(EquipmentType)
    kind = Kind(ToolKind)

    identity = ("nation", "place", "equipment", "kind")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "machine tools"

    def what(self, world: World) -> str:
        return f"{world.name(EquipmentType, self.equipment)} {ToolKind(self.kind).label.lower()}s"


class Delivery(Project):
    """An amount on its way into an account, which is named by its ledger and its identity."""

    ledger = Coded(
        lambda row, world: row.account(world).table().title,
        help_text="The table that it will enter, such as stocks or supply.",
    )
    place = Ref(Place, blank=True)
    equipment = Ref(EquipmentType, blank=True)
    kind = Coded(lambda row, world: row.kind_in_words(world), blank=True)
    origin = Ref(Nation, blank=True)
    amount = Exact()
    due = When("usable from")
    rule = Key(blank=True)

    identity = ("ledger", "nation", "place", "equipment", "kind", "origin", "due", "rule")

    class Meta(Row.Meta):
        verbose_name_plural = "deliveries"

    def account(self, world: World) -> Account:
        model = world.ruleset.ledgers[self.ledger]
        return model.of(world, *(getattr(self, name) for name in model.identity))

    def kind_in_words(self, world: World) -> str:
        account = self.account(world)
        kinds = (column for column in account.table().columns if column.name == "kind")
        return next((column.cell(account, world) for column in kinds), "")

    def label(self, world: World) -> str:
        account = self.account(world)
        if account.unit() and account.identity == ("nation",):
            return f"{figure(self.amount)} {account.unit()}"
        return f"{figure(self.amount)} × {account.label(world)}"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due

    def complete(self, world: World) -> None:
        ledgers = world.ruleset.ledgers
        titles = {name: one.table().title for name, one in ledgers.items() if one.identity}
        with in_column("ledger"):
            self.ledger = Names("table that takes deliveries", titles).find(self.ledger)
        for column in ledgers[self.ledger].table().columns:
            if column.name == "origin":
                self.origin = self.origin or self.nation
            elif column.name == "kind" and isinstance(column, Kind):
                with in_column("kind"):
                    self.kind = column.names.find(self.kind) if self.kind else column.get_default()

    def check_in(self, world: World) -> None:
        model = world.ruleset.ledgers[self.ledger]
        for column in model.table().columns:
            if column.name not in model.identity:
                continue
            value = getattr(self, column.name)
            if not value:
                raise ValidationError({column.name: f"A delivery to {self.ledger} needs this."})
            if isinstance(column, Kind) and value not in column.labels:
                raise ValidationError({column.name: f"Write one of: {', '.join(column.labels)}."})
        if model.whole and self.amount.denominator != 1:
            raise ValidationError({"amount": f"{model.table().title} come in whole numbers."})


class ResearchProject(Project):
    name = Text()
    topic = Key(blank=True, help_text="The key of what is researched. If empty, the name finds it.")
    capacity = Whole("capacity held", blank=True, help_text="If empty, as if it began now.")
    educated = Whole("educated manpower held", blank=True, help_text="If empty, the same.")
    earliest = When(blank=True, help_text="What its nation is told. If empty, the true date.")
    latest = When(blank=True, help_text="The same.")
    due = WhenIfEver("usable from", seen_by=SeenBy.GM, help_text="As the roll has decided.")

    identity = ("nation", "topic")

    def label(self, world: World) -> str:
        return f"Research: {self.name}"

    def expected(self) -> tuple[int, int]:
        return self.earliest, self.latest

    def complete(self, world: World) -> None:
        world.ruleset.estimate(world, self)
        for name in ("earliest", "latest"):
            if getattr(self, name) is None:
                setattr(self, name, self.due)

    def check_in(self, world: World) -> None:
        if self.due is None or not self.earliest <= self.due <= self.latest:
            raise ValidationError({"due": "Give a date from the earliest to the latest."})
