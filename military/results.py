"""A battle's result, and its reconciliation with the forces that went in.

For each nation and type: opening + replacements = in units + in the pool + lost.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NotRequired, TypedDict, TypeVar

from campaign.engine.forms import Values
from campaign.engine.world import World
from campaign.importing.grids import Problem
from campaign.models import Nation
from economy.models import EquipmentType
from military.models.battles import Battle
from military.models.forces import Replacements, Unit
from military.shares import apportion

U = TypeVar("U", bound=Unit, covariant=True)

Holding = tuple[str, str]
"""A nation and a type of equipment."""


class UnitResult(TypedDict, total=False):
    left: dict[str, int]
    hex: str
    experience: str
    readiness: int
    evaporated: bool
    strength: int
    supplied: bool
    released: bool


class BattleResult(TypedDict):
    """Only what was said. It is stored as JSON, so that saying it twice gives an equal value."""

    units: dict[str, UnitResult]
    pool: dict[str, dict[str, int]]
    lost: dict[str, dict[str, int]]
    verdict: NotRequired[Values]
    aftermath: NotRequired[dict[str, Values]]
    """By nation."""
    made_up: bool


@dataclass(frozen=True)
class Forces(Generic[U]):
    """All that goes into one battle."""

    world: World
    battle: Battle
    units: Sequence[U]

    @property
    def replacements(self) -> dict[Holding, int]:
        nations = self.battle.owners()
        return {
            (pool.nation, pool.equipment): int(pool.amount)
            for pool in self.world.all(Replacements)
            if pool.theatre == self.battle.theatre and pool.nation in nations
        }

    def name(self, holding: Holding) -> str:
        nation, equipment = holding
        return f"{self.world.name(EquipmentType, equipment)} of {self.world.name(Nation, nation)}"


@dataclass
class Balance:
    opening: int = 0
    replacements: int = 0
    in_units: int = 0
    pool: int = 0
    lost: int = 0
    assumed: str = ""


@dataclass
class Reconciliation(Generic[U]):
    balances: dict[Holding, Balance]
    closing: dict[str, dict[str, int]]
    """What each unit ends with."""
    missing: Sequence[U]
    """Units of which a result that goes unit by unit says nothing."""
    problems: list[tuple[Holding | None, str]] = field(default_factory=list)

    def refusals(self, rows: Mapping[Holding, tuple[str, int]]) -> list[Problem]:
        """The problems, each at the row that last spoke of its nation and type."""
        places = ((rows.get(holding) if holding else None, text) for holding, text in self.problems)
        return [
            Problem(at[0], text, at[1]) if at else Problem("Result", text) for at, text in places
        ]


def no_losses() -> BattleResult:
    return BattleResult(units={}, pool={}, lost={}, made_up=False)


def apportion_among(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    return dict(zip(weights, apportion(total, list(weights.values())), strict=True))


def _settle(line: Balance, stated: int, free: int, pool: int | None, lost: int | None) -> str:
    """Fill in a balance, or say why it cannot be. `free` is in units whose count was not given."""
    present = line.opening + line.replacements
    if lost is not None and lost > present:
        return f"{lost:,} are lost, but only {present:,} were there."
    known = stated + (pool or 0) + (lost or 0)
    if known > present or (known < present and not free and None not in (pool, lost)):
        said = {"in units": stated, "in the pool": pool, "lost": lost}
        parts = " + ".join(f"{count:,} {where}" for where, count in said.items() if count)
        return f"{present:,} were there, but the result accounts for {parts or 'none'}."
    rest = present - known
    kept = rest if pool is not None and lost is not None else min(free, rest)
    rest -= kept
    if pool is None:
        pool = min(rest, line.replacements) if lost is None else rest
        if lost is None and rest > pool:
            line.assumed = "No pool or losses given, so all that units gave up counts as lost."
    line.in_units, line.pool = stated + kept, pool
    line.lost = present - line.in_units - pool
    if kept != free:
        line.assumed = f"A change of {kept - free:+,} is spread over units with no count given."
    return ""


def reconcile(forces: Forces[U], result: BattleResult) -> Reconciliation[U]:
    lines: defaultdict[Holding, Balance] = defaultdict(Balance)
    stated: defaultdict[Holding, int] = defaultdict(int)
    free: defaultdict[Holding, dict[str, int]] = defaultdict(dict)
    closing: dict[str, dict[str, int]] = {}
    for holding, count in forces.replacements.items():
        lines[holding].replacements = count
    for unit in forces.units:
        said = result["units"].get(unit.key, {})
        left = dict.fromkeys(unit.equipment, 0) if said.get("evaporated") else said.get("left", {})
        closing[unit.key] = unit.equipment | left
        for equipment, count in closing[unit.key].items():
            holding = unit.nation, equipment
            lines[holding].opening += unit.equipment.get(equipment, 0)
            if equipment in left:
                stated[holding] += count
            else:
                free[holding][unit.key] = count
    for totals in (result["pool"], result["lost"]):
        for nation, counts in totals.items():
            for equipment in counts:
                lines.setdefault((nation, equipment), Balance())

    by_unit = any("left" in said for said in result["units"].values())
    missing = [unit for unit in forces.units if by_unit and unit.key not in result["units"]]
    found = Reconciliation(dict(sorted(lines.items())), closing, missing)
    for key in sorted(result["units"].keys() - closing.keys()):
        found.problems.append((None, f"{forces.world.name(Unit, key)} is not in this battle."))
    for holding, line in found.balances.items():
        nation, equipment = holding
        pool, lost = (of.get(nation, {}).get(equipment) for of in (result["pool"], result["lost"]))
        unstated = sum(free[holding].values())
        if problem := _settle(line, stated[holding], unstated, pool, lost):
            found.problems.append((holding, f"{forces.name(holding)}: {problem}"))
        elif (kept := line.in_units - stated[holding]) != unstated:
            for key, count in apportion_among(kept, free[holding]).items():
                closing[key][equipment] = count
    return found
