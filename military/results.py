"""A battle's result, and its reconciliation with the forces that went in.

For each nation and type: opening + replacements = in units + in the pool + lost.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NotRequired, TypedDict, TypeVar

from campaign.engine.forms import Values
from campaign.engine.world import World
from campaign.importing.grids import Problem
from campaign.models import Nation
from economy.models import EquipmentType
from military.fates import Fate
from military.models.battles import Battle
from military.models.forces import Replacements, Unit
from military.shares import apportion

U = TypeVar("U", bound=Unit, covariant=True)

Holding = tuple[str, str]
"""A nation and a type of equipment."""
Trouble = tuple[Holding | None, str]


class UnitResult(TypedDict, total=False):
    """It also holds whichever of the ruleset's fates were given."""

    left: dict[str, int]
    evaporated: bool
    """It is gone, so all its counts are 0."""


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
    """All that goes into one battle, or one nation's part of it."""

    world: World
    battle: Battle
    units: Sequence[U]
    nation: str = ""
    fates: Sequence[Fate] = ()

    @property
    def nations(self) -> Collection[str]:
        return [self.nation] if self.nation else self.battle.owners()

    @property
    def pooled(self) -> bool:
        """Whether the ruleset keeps replacements. If not, what leaves a unit is lost."""
        return Replacements in self.world.ruleset.tables

    @property
    def replacements(self) -> dict[Holding, int]:
        nations = self.nations
        return {
            (pool.nation, pool.equipment): int(pool.amount)
            for pool in (self.world.all(Replacements) if self.pooled else ())
            if pool.theatre == self.battle.theatre and pool.nation in nations
        }

    @property
    def fielded(self) -> Counter[Holding]:
        counts: Counter[Holding] = Counter()
        for unit in self.units:
            for equipment, count in unit.equipment.items():
                counts[unit.nation, equipment] += count
        return counts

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
    name: str = ""


@dataclass
class Reconciliation(Generic[U]):
    balances: dict[Holding, Balance]
    closing: dict[str, dict[str, int]]
    """What each unit ends with."""
    missing: Sequence[U]
    """Units of which a result that goes unit by unit says nothing."""
    problems: list[Trouble] = field(default_factory=list)

    def lost_by(self, nation: str) -> dict[str, int]:
        lines = self.balances.items()
        return {key: line.lost for (owner, key), line in lines if owner == nation and line.lost}

    def refusals(self, rows: Mapping[Holding, tuple[str, int]]) -> list[Problem]:
        """The problems, each at the row that last spoke of its nation and type."""
        places = ((rows.get(holding) if holding else None, text) for holding, text in self.problems)
        return [
            Problem(at[0], text, at[1]) if at else Problem("Result", text) for at, text in places
        ]


def no_losses() -> BattleResult:
    return BattleResult(units={}, pool={}, lost={}, made_up=False)


def joined(parts: Iterable[BattleResult]) -> BattleResult:
    """One result from several, of which no two speak of the same nation."""
    whole = no_losses()
    for part in parts:
        whole["units"] |= part["units"]
        whole["pool"] |= part["pool"]
        whole["lost"] |= part["lost"]
        if "aftermath" in part:
            whole["aftermath"] = whole.get("aftermath", {}) | part["aftermath"]
    return whole


def losses_of(forces: Forces[U], result: BattleResult, nation: str) -> BattleResult:
    """What a result says of one nation's forces."""
    said = result["units"]
    own = (unit.key for unit in forces.units if unit.nation == nation)
    return BattleResult(
        units={key: said[key] for key in own if key in said},
        pool={key: counts for key, counts in result["pool"].items() if key == nation},
        lost={key: counts for key, counts in result["lost"].items() if key == nation},
        made_up=False,
    )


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
            line.assumed = "The pool is not given, so all that units gave up counts as lost."
    line.in_units, line.pool = stated + kept, pool
    line.lost = present - line.in_units - pool
    if kept != free:
        line.assumed = f"A change of {kept - free:+,} is spread over units with no count given."
    return ""


def _left_out(forces: Forces[U], result: BattleResult) -> list[U]:
    said = result["units"]
    counted = {unit.nation for unit in forces.units if "left" in said.get(unit.key, {})}
    in_totals = result["lost"].keys() - counted
    unsaid = (unit for unit in forces.units if counted and unit.key not in said)
    return [unit for unit in unsaid if unit.nation not in in_totals]


def _gains(forces: Forces[U], closing: Mapping[str, Mapping[str, int]]) -> Iterable[Trouble]:
    for unit in forces.units:
        for key, count in closing[unit.key].items():
            if count > (had := unit.equipment.get(key, 0)):
                holding, name = (unit.nation, key), unit.label(forces.world)
                yield holding, f"{forces.name(holding)}: {name} had {had:,}, not {count:,}."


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

    found = Reconciliation(dict(sorted(lines.items())), closing, _left_out(forces, result))
    for key in sorted(result["units"].keys() - closing.keys()):
        found.problems.append((None, f"{forces.world.name(Unit, key)} is not in this battle."))
    for holding, line in found.balances.items():
        nation, equipment = holding
        line.name = forces.world.name(EquipmentType, equipment)
        pool, lost = (of.get(nation, {}).get(equipment) for of in (result["pool"], result["lost"]))
        unstated = sum(free[holding].values())
        if problem := _settle(line, stated[holding], unstated, pool if forces.pooled else 0, lost):
            found.problems.append((holding, f"{forces.name(holding)}: {problem}"))
        elif (kept := line.in_units - stated[holding]) != unstated:
            for key, count in apportion_among(kept, free[holding]).items():
                closing[key][equipment] = count
    if not (found.problems or forces.pooled):
        found.problems += _gains(forces, closing)
    return found
