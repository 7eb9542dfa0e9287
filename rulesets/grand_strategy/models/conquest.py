"""Occupation and resistance, bomb damage, and governments in exile."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError

from campaign.models import Row
from campaign.models.columns import Counts, Exact, Flag, Kind, Ref, SeenBy, When, Whole
from economy.models import LocalAccount, ToolKind
from rulesets.grand_strategy.models.equipment import Equipment
from rulesets.grand_strategy.models.nations import City, Nation

if TYPE_CHECKING:
    from campaign.engine.world import World

NO_REGULARS = 9999


class Occupation(Row):
    """What an occupier knows of a city that it holds down."""

    place = Ref(City, "city")
    nation = Ref(Nation, "occupier")
    began = When("taken in")
    hexes = Whole("occupied hexes", least=1)
    squads = Whole("combat squads on security", default=0)
    effective = Exact("of which count", default=0)

    identity = ("place",)

    def label(self, world: World) -> str:
        return world.name(City, self.place)


class Resistance(Row):
    place = Ref(City, "city")
    cadre = Whole("cadre strength", default=0)
    arms = Counts(Ref(Equipment), help_text="The part of the cadre that came from outside.")
    x = Exact("last x", least=-1000, default=0)
    regulars = Whole(
        "hexes to friendly regulars", default=NO_REGULARS, help_text=f"{NO_REGULARS}: none."
    )
    aid = Counts(Ref(Nation), "items received from")

    seen_by = SeenBy.GM
    identity = ("place",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "resistance"

    def label(self, world: World) -> str:
        return world.name(City, self.place)

    def check_in(self, world: World) -> None:
        if sum(self.arms.values()) > self.cadre:
            raise ValidationError({"cadre": "Cadre strength includes the arms, so cannot be less."})


class Rising(Row):
    """Guerrillas who take the field this month."""

    place = Ref(City, "city")
    strength = Whole(least=1)
    from_turn = Whole(least=1, default=1)
    caller = Ref(Nation, "called by", blank=True)

    seen_by = SeenBy.GM
    identity = ("place",)


class LostManpower(Row):
    """What a nation's pools lost with a city, and get back with it."""

    nation = Ref(Nation)
    place = Ref(City, "city")
    ordinary = Exact("manpower")
    educated = Exact()

    identity = ("nation", "place")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "lost manpower"


class DamagedTools(LocalAccount):
    equipment = Ref(Equipment)
    kind = Kind(ToolKind)

    identity = ("nation", "place", "equipment", "kind")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "damaged tools"

    def what(self, world: World) -> str:
        name = world.name(Equipment, self.equipment)
        return f"Damaged {name} {ToolKind(self.kind).label.lower()}s"


class ExilePlan(Row):
    """What a nation wants done if it is overrun."""

    nation = Ref(Nation)
    custodians = Counts(Ref(Nation), "custodians and their shares")
    stays = Flag("its player leads the exiles")

    identity = ("nation",)


class Custody(Row):
    nation = Ref(Nation, "custodian")
    ward = Ref(Nation, "for")
    people = Exact(help_text="The custodian's share of the people that it recruits from.")

    identity = ("nation", "ward")

    class Meta(Row.Meta):
        verbose_name_plural = "custodies"

    def owners(self) -> Collection[str]:
        return (self.nation, self.ward)
