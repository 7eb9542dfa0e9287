"""A small battle's losses, typed in the page: a box for each unit and type."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from django.core.exceptions import ValidationError

from campaign.spelling import read_flag
from economy.models import EquipmentType
from military.models.forces import Unit
from military.result_tables import LONGEST_CELL, read_count
from military.results import BattleResult, Forces, UnitResult, no_losses

MOST_BOXES = 400
"""Django takes 1,000 fields in a request, and nobody would type more."""
PREFIX = "unit/"


@dataclass
class Box:
    name: str
    label: str
    read: Callable[[str], str | int]
    had: int | None = None
    text: str = ""
    error: str = ""
    value: Any = None

    @property
    def is_flag(self) -> bool:
        return self.read is read_flag

    def fill(self, text: str) -> None:
        self.text, self.value, self.error = text.replace("\0", "").strip(), None, ""
        try:
            if len(self.text) > LONGEST_CELL:
                raise ValidationError(f"A box holds at most {LONGEST_CELL} characters.")
            value: Any = self.read(self.text) if self.text else None
            if self.had is not None and (value or 0) > self.had:
                raise ValidationError(f"It had only {self.had:,}.")
            self.value = value
        except ValidationError as error:
            self.error = error.messages[0]


@dataclass
class Card:
    unit: Unit
    lost: dict[str, Box] = field(default_factory=dict)
    fates: dict[str, Box] = field(default_factory=dict)

    @property
    def boxes(self) -> list[Box]:
        return [*self.lost.values(), *self.fates.values()]

    def said(self) -> UnitResult:
        left = {key: self.unit.equipment[key] - (box.value or 0) for key, box in self.lost.items()}
        fates = {key: box.value for key, box in self.fates.items() if box.value is not None}
        return cast(UnitResult, {"left": left, **fates})


def _cards(forces: Forces[Unit]) -> Iterator[Card]:
    for unit in forces.units:
        card, stem = Card(unit), f"{PREFIX}{unit.key}"
        for key, count in unit.equipment.items():
            label = forces.world.name(EquipmentType, key)
            card.lost[key] = Box(f"{stem}/lost/{key}", label, read_count, count)
        for fate in forces.fates:
            card.fates[fate.key] = Box(f"{stem}/{fate.key}", fate.heading, fate.read)
        yield card


class LossGrid:
    """It has no cards if the forces are too large for it."""

    def __init__(self, forces: Forces[Unit]) -> None:
        self.forces = forces
        size = sum(len(unit.equipment) + len(forces.fates) for unit in forces.units)
        self.cards = list(_cards(forces)) if size <= MOST_BOXES else []
        self.boxes = {box.name: box for card in self.cards for box in card.boxes}

    def of(self, nation: str) -> list[Card]:
        return [card for card in self.cards if card.unit.nation == nation]

    def fill(self, data: Mapping[str, Any]) -> bool:
        """False if something was typed in a box that is no longer there."""
        for name, box in self.boxes.items():
            box.fill(data.get(name, ""))
        return not any(data[name] for name in data.keys() - self.boxes if name.startswith(PREFIX))

    def is_filled(self, nation: str) -> bool:
        return any(box.text for card in self.of(nation) for box in card.boxes)

    def losses(self, nation: str) -> BattleResult:
        """An empty box is no loss."""
        return {**no_losses(), "units": {card.unit.key: card.said() for card in self.of(nation)}}

    def show(self, nation: str, losses: BattleResult) -> bool:
        """Fill in a nation's boxes, if they can say exactly this."""
        for card in self.of(nation):
            said: Mapping[str, Any] = losses["units"].get(card.unit.key, {})
            for key, left in said.get("left", {}).items():
                if key in card.lost:
                    card.lost[key].fill(str(card.unit.equipment[key] - left or ""))
            for fate in self.forces.fates:
                if fate.key in said and (said[fate.key] or not fate.is_flag):
                    card.fates[fate.key].fill(fate.write(said[fate.key]))
        fits = self.losses(nation) == losses
        for card in () if fits else self.of(nation):
            for box in card.boxes:
                box.fill("")
        return fits
