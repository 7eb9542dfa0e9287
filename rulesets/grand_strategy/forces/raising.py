"""Raising new units from stock, from existing units or from both (`forming-units`)."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, storable
from economy.paying import Need, allowed, fall_short
from military.units import equip
from rulesets.grand_strategy.forces import composition
from rulesets.grand_strategy.forces.depots import (
    Crews,
    Depot,
    Items,
    is_standing_army,
    peacetime_room,
)
from rulesets.grand_strategy.forces.hierarchy import check_member, disband, lacks_hq
from rulesets.grand_strategy.forces.readiness import from_when, hold, turns_to_wait, unsettle
from rulesets.grand_strategy.forces.rulings import named
from rulesets.grand_strategy.forces.span import ask_span
from rulesets.grand_strategy.models import City, Munitions
from rulesets.grand_strategy.models.forces import (
    Formation,
    Icon,
    Service,
    Skill,
    TrainedReplacements,
    Unit,
    codes_in_use,
)
from rulesets.grand_strategy.settings import book


def times(items: Items, count: int) -> Counter[str]:
    return Counter({key: number * count for key, number in items.items()})


def require_idle(world: World, units: Sequence[Unit]) -> None:
    if busy := [unit for unit in units if unit.duty]:
        raise Refusal(f"{named(world, busy)}: taken up with another duty this month.")


def require_industry(world: World, nation: str, city: City) -> None:
    if city.nation != nation or not (city.income or Munitions.of(world, nation, city.key).amount):
        raise Refusal(f"{city.name} has no industry of yours to man static AA.", "static-aa")


def take_command(unit: Unit, formation: Formation | None) -> None:
    if formation and lacks_hq(formation) and unit.icon == Icon.HQ:
        formation.hq = unit.key


class Raising:
    """So many units like `pattern`, which is on no books. Each source gives up `share` per cent.

    With no equipment in the pattern, the new units share out what the sources give. `experience`
    gives their training, in place of that of the sources.
    """

    def __init__(
        self,
        turn: Turn,
        pattern: Unit,
        sources: Sequence[Unit] = (),
        share: int = 100,
        experience: Callable[[], Number] | None = None,
    ) -> None:
        self.turn, self.pattern, self.sources = turn, pattern, sources
        self.crews, self.depot = Crews(turn), Depot(turn, pattern)
        self.given = [
            (unit, +Counter({key: n * share // 100 for key, n in unit.equipment.items()}))
            for unit in sources
        ]
        self.pooled = sum((items for _, items in self.given), Counter[str]())
        self.whole, self.experience = share == 100, experience

    def carry_out(self, names: Sequence[str], formation: Formation | None) -> list[Unit]:
        turn, pattern = self.turn, self.pattern
        self._check_place_and_sources()
        check_member(pattern, formation)
        leaving = {unit.key for unit in self.sources if self.whole}
        if formation and formation.hq in leaving and pattern.icon != Icon.HQ:
            raise Refusal(f"That would use up the HQ of {formation.name}.", "command-hierarchy")
        holdings = list(self._holdings(len(names)))
        for items in (holdings[0], holdings[-1]):
            composition.check_equipment(turn, pattern.icon, pattern.service, items)
        count, shortfall = self._affordable(holdings)
        if not count:
            fall_short(turn, 0, shortfall)
        total = sum(map(Counter[str], holdings[:count]), Counter[str]())
        pattern.skills, from_pools = self._skills(total)
        composition.check_icon(pattern.icon, pattern.skills)
        if pattern.icon == Icon.MOUNTAIN:
            composition.check_mountain_load(turn, pattern.key, pattern, holdings[0])
        if formation:
            ask_span(turn, pattern.key, formation, [pattern] * count, leaving=leaving)
        if shortfall:
            fall_short(turn, count, shortfall)

        pattern.training = self.experience() if self.experience else self._training(total)
        working = f"Forming {names[0]}" + (f" and {count - 1} more" if count > 1 else "")
        for skill, heads in from_pools.items():
            turn.post(TrainedReplacements.of(turn, pattern.nation, skill), -heads, working)
        self.depot.exchange(total - self.pooled, self.pooled - total, working)
        units = [self._add(number, name, formation) for number, name in enumerate(names[:count], 1)]
        equip(turn, zip(units, holdings, strict=False), working)
        self._draw_on_sources(units, formation, working)
        return units

    def _check_place_and_sources(self) -> None:
        turn, pattern, city = self.turn, self.pattern, self.depot.city
        static = pattern.service == Service.STATIC_AA
        if static:
            require_industry(turn, pattern.nation, city)
        if static and pattern.origin:
            raise Refusal("Static AA takes no manpower, from any pool.", "static-aa")
        require_idle(turn, self.sources)
        for unit in self.sources:
            label = unit.label(turn)
            if unit.origin != pattern.origin:
                raise Refusal(f"{label} is of another manpower pool.", "foreign-manpower")
            if (unit.service == Service.STATIC_AA) != static:
                reason = f"Static AA and other units do not mix. Disband {label} first."
                raise Refusal(reason, "static-aa")
            if unit.theatre != city.theatre or unit.place not in self.depot.cities:
                where = turn.name(City, unit.place)
                raise Refusal(f"{label}, based at {where}, is not within reach of {city.name}.")

    def _holdings(self, count: int) -> Iterator[Items]:
        for index in range(count):
            shares = {key: n // count + (index < n % count) for key, n in self.pooled.items()}
            yield self.pattern.equipment or +Counter(shares)

    def _affordable(self, holdings: list[Items]) -> tuple[int, list[Refusal]]:
        """Existing units are broken up only if all that is ordered can be formed."""
        if self.sources:
            needs = self._needs(sum(map(Counter[str], holdings), Counter[str]()))
            short = [need.shortfall(1) for need in needs if not allowed(1, [need])[0]]
            return (0 if short else len(holdings)), short
        needs = self._needs(Counter(holdings[0]))
        count, binding = allowed(len(holdings), needs)
        if not count:
            return 0, [need.shortfall(1) for need in needs if not allowed(1, [need])[0]]
        return count, [binding.shortfall(len(holdings))] if binding else []

    def _needs(self, total: Counter[str]) -> list[Need]:
        turn, pattern = self.turn, self.pattern
        needs = self.depot.needs(total - self.pooled, self.pooled - total)
        if is_standing_army(pattern):
            regulars = (items for unit, items in self.given if is_standing_army(unit))
            growth = self.crews.heads(total) - sum(map(self.crews.heads, regulars))
            needs += peacetime_room(turn, pattern.nation, growth) if growth > 0 else []
        here = (pattern.place, pattern.position)
        freed = (items for unit, items in self.given if (unit.place, unit.position) == here)
        leaving = sum(composition.engines(turn, items) for items in freed)
        return [
            *needs,
            *composition.airfield_room(turn, pattern, composition.engines(turn, total), leaving),
        ]

    def _skills(self, total: Counter[str]) -> tuple[list[str], dict[str, Number]]:
        """The special training that all its people have, and the trained replacements it takes."""
        recruits, skills, taken = self.crews.heads(total - self.pooled), [], {}
        for skill in Skill.values:
            if not all(skill in unit.skills for unit in self.sources):
                continue
            pool = TrainedReplacements.of(self.turn, self.pattern.nation, skill)
            if skill == self.pattern.icon and 0 < recruits <= pool.amount:
                taken[skill] = recruits
            if skill in taken or (self.sources and not recruits):
                skills.append(skill)
        return sorted(skills), taken

    def _training(self, total: Counter[str]) -> Number:
        """Weighted by manpower, with those from stock counting as untrained."""
        if not (veterans := self.crews.heads(self.pooled)):
            return 0
        learnt = sum(unit.training * self.crews.heads(items) for unit, items in self.given)
        kept = Fraction(self.crews.heads(total & self.pooled)) / (self.crews.heads(total) or 1)
        return storable(kept * learnt / veterans)

    def _add(self, number: int, name: str, formation: Formation | None) -> Unit:
        turn, figures, unit = self.turn, book(self.turn), self.pattern.clone()
        unit.key, unit.name, unit.equipment = f"{unit.key}-unit-{number}", name, {}
        unit.code = unit.code or unit.new_code(turn, codes_in_use(turn))
        unit.formation, unit.formed = formation.key if formation else "", turn.now
        waits = (turns_to_wait(turn, source) for source in self.sources)
        hold(turn, [unit], max([figures.forming_turns, *waits]))
        months = figures.working_up_months + (figures.rushed_months if unit.committed else 0)
        unsettle(turn, unit, figures.new_readiness, months)
        take_command(unit, formation)
        return turn.add(unit)

    def _draw_on_sources(
        self, units: list[Unit], formation: Formation | None, working: str
    ) -> None:
        turn, first = self.turn, units[0]
        if self.whole:
            disband(turn, self.sources, working)
        else:
            equip(turn, ((unit, times(items, -1)) for unit, items in self.given), working)
            hold(turn, self.sources, book(turn).reorganising_turns)
            for unit in self.sources:
                unit.reorganised = turn.now
        under = f" in {formation.name}" if formation else ""
        turn.note(
            f"{named(turn, units)}{under}, {from_when(turn, turns_to_wait(turn, first))} at "
            f"{first.readiness}% readiness, with training {figure(first.training, 2)}."
        )
        if first.recovers is not None:
            turn.note(f"At full readiness from {turn.date(first.recovers)}.")
        composition.warn_of_direct_fire(turn, first)
