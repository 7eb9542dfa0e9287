"""Loading planes, gliders and boats in listed order. What does not fit stays behind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor

from campaign.engine.inputs import Ranked
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, listed
from military.salvage import in_words
from rulesets.island_war.choices import Where, own_unit
from rulesets.island_war.forces import roster
from rulesets.island_war.models.forces import Activity, Landing, Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item
from rulesets.island_war.movement.plans import Courses, send


def cargo(loads_at: Where) -> Ranked[Unit]:
    return Ranked(own_unit("Units, in the order of loading", loads_at))


def needed(load: Number, each: int) -> int:
    """How many craft it takes."""
    return max(1, ceil(Fraction(load, each)))


@dataclass
class Manifest:
    world: World
    room: Mapping[str, Number]
    """In each hold."""
    used: dict[str, Number] = field(default_factory=dict)
    aboard: list[tuple[Unit, dict[str, int]]] = field(default_factory=list)
    faults: list[Refusal] = field(default_factory=list)

    def stow(self, unit: Unit, item: Item) -> tuple[str, Number]:
        """The hold that an item goes in, and the room that it takes, unless it is refused."""
        raise NotImplementedError

    def limit(self, hold: str) -> str:
        """Why a hold takes no more."""
        raise NotImplementedError

    def load(self, units: Sequence[Unit]) -> None:
        for unit in units:
            holds: dict[str, dict[str, Number]] = {}
            for key in unit.equipment:
                try:
                    hold, size = self.stow(unit, self.world.get(Item, key))
                except Refusal as refusal:
                    self.faults.append(refusal)
                else:
                    holds.setdefault(hold, {})[key] = size
            taken: dict[str, int] = {}
            for hold, sizes in holds.items():
                taken |= self._fill(unit, hold, sizes)
            if taken:
                self.aboard.append((unit, taken))

    def _fill(self, unit: Unit, hold: str, sizes: Mapping[str, Number]) -> dict[str, int]:
        """A like share of each type first, so that part of a company is whole platoons."""
        held = {key: unit.equipment[key] for key in sizes}
        free, wanted = self.room[hold] - self.used.get(hold, 0), _bulk(held, sizes)
        share = Fraction(free, wanted) if wanted > free else 1
        taken = {key: floor(count * share) for key, count in held.items()}
        for key, size in sizes.items():
            spare = (free - _bulk(taken, sizes)) // size if size else held[key]
            taken[key] = min(held[key], taken[key] + spare)
        if not self.room[hold] or (wanted and not _bulk(taken, sizes)):
            taken = {}
        else:
            self.used[hold] = self.used.get(hold, 0) + _bulk(taken, sizes)
        if left := {key: n - taken.get(key, 0) for key, n in held.items() if n > taken.get(key, 0)}:
            what = unit.label(self.world)
            what = what if left == unit.equipment else f"{in_words(self.world, left)} of {what}"
            self.faults += [Refusal(self.limit(hold)), Refusal(f"No room for {what}.")]
        return {key: count for key, count in taken.items() if count}

    def require_free(self) -> None:
        roster.require_free(self.world, [unit for unit, _ in self.aboard])
        guards = (pair for pair in self.aboard if pair[0].service == Service.PERSONAL)
        if parted := [unit.label(self.world) for unit, taken in guards if taken != unit.equipment]:
            reason = f"A personal force is never split, and not all of {listed(parted)} can go."
            raise Refusal(reason, "personal-forces")

    def embark(self, turn: Turn, order: str, target: Sector, landing: Landing) -> None:
        """They land as one force, but for commandos and personal forces, which keep their own."""
        turn.scratch(Courses)[order] = [self.aboard[0][0].place, target.key]
        parties: dict[str, list[Unit]] = {}
        for unit, taken in self.aboard:
            part = roster.split(turn, unit, taken)
            parties.setdefault(unit.force if unit.service else "", []).append(part)
        for units in parties.values():
            send(turn, roster.detach(turn, order, units, Activity.LANDING), target.key, landing)


def _bulk(counts: Mapping[str, int], sizes: Mapping[str, Number]) -> Number:
    return sum(count * sizes[key] for key, count in counts.items())
