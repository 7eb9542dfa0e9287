"""Units, and the equipment that is out of the stockpile."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Self

from campaign.models import Account, Nation, Place, Row
from campaign.models.columns import Counts, Ref, Text
from economy.models import EquipmentType
from military.models.map import Theatre

if TYPE_CHECKING:
    from campaign.engine.turn import Turn
    from campaign.engine.world import World


class Unit(Row):
    nation = Ref(Nation)
    name = Text()
    code = Text(blank=True, help_text="Short and unique, since names repeat and games cut them.")
    place = Ref(Place, "base")
    equipment = Counts(Ref(EquipmentType))

    class Meta(Row.Meta):
        abstract = True

    def label(self, world: World) -> str:
        return f"{self.name} [{self.code}]"

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        change: Counter[tuple[str, str]] = Counter()
        for unit, sign in ((old, -1), (new, 1)):
            if unit:
                change.update({(unit.nation, key): sign * n for key, n in unit.equipment.items()})
        for (nation, equipment), count in sorted(change.items()):
            turn.post(Fielded.of(turn, nation, equipment), count, working)


class Fielded(Account):
    """The ledger's side of units: all of one type that is in a nation's units."""

    equipment = Ref(EquipmentType)

    identity = ("nation", "equipment")
    whole = True
    follows = "what the units hold"

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "equipment in units"

    def label(self, world: World) -> str:
        return f"{world.name(EquipmentType, self.equipment)} in units"

    def held_in(self) -> tuple[type[Row], str, str]:
        return Unit, "equipment", self.equipment


class Replacements(Account):
    """Equipment on hand in a theatre, from which the outside game makes up its units' losses."""

    theatre = Ref(Theatre)
    equipment = Ref(EquipmentType)

    identity = ("nation", "theatre", "equipment")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "replacements"

    def label(self, world: World) -> str:
        name = world.name(EquipmentType, self.equipment)
        return f"{name} replacements in {world.name(Theatre, self.theatre)}"
