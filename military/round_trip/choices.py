"""The choices of a result's forms, as they are in one battle."""

from dataclasses import dataclass
from typing import Any

from campaign.engine.command import Command
from campaign.engine.inputs import Input, Pick, Wrapped
from economy.models import EquipmentType
from military.fighting import Side
from military.models.forces import Unit
from military.results import Forces


def innermost(declared: Input[Any]) -> Input[Any]:
    return innermost(declared.inner) if isinstance(declared, Wrapped) else declared


@dataclass(frozen=True, kw_only=True)
class InBattle(Command):
    forces: Forces[Unit]

    def options(self, declared: Input[Any]) -> dict[str, str]:
        """The sides go by their names, and only equipment that fought is offered."""
        choice = innermost(declared)
        if isinstance(choice, Side):
            return choice.named(self.world, self.forces.battle)
        options = super().options(declared)
        if isinstance(choice, Pick) and issubclass(choice.model, EquipmentType):
            there = {*self.forces.fielded, *self.forces.replacements}
            return {key: label for key, label in options.items() if (self.nation, key) in there}
        return options
