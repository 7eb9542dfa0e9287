"""`equipment-refit` for what a unit holds."""

from collections import Counter

from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.paying import Need, allowed, take
from military.holdings import held_in
from military.models.forces import Fielded
from military.units import equip
from rulesets.grand_strategy.economics.costs import NO_CREW, add_manpower, crew_of, manning
from rulesets.grand_strategy.economics.prices import points
from rulesets.grand_strategy.economics.repairs import Refitting, refit_points
from rulesets.grand_strategy.forces import composition
from rulesets.grand_strategy.forces.depots import is_standing_army, peacetime_room
from rulesets.grand_strategy.forces.readiness import hold
from rulesets.grand_strategy.forces.rulings import leave_out, named
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import NOT_MANUFACTURED
from rulesets.grand_strategy.models.forces import Duty, Service, Unit
from rulesets.grand_strategy.settings import book


def not_fielded(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category in NOT_MANUFACTURED:
        return Refusal(f"The {item.name} cannot be refitted.")
    held = world.find(Fielded, f"{nation}:{item.key}")
    return None if held and held.amount else Refusal(f"None of your units has the {item.name}.")


class RefitUnits(Refitting):
    """Rebuild equipment that is in units, as a derivative or by the GM's leave. Each unit must be
    at one of your cities, and is out of action for the whole month."""

    title = "Refit units"
    wording = ("Refit the {old} in {units} as the {equipment}", ", {count} in each")

    units = Units()
    old = Pick("Old type", Equipment, not_fielded, shortlist=held_in("units"))
    count = Maybe(Count("How many in each", help="Leave it empty for all."))

    def check(self, world: World) -> None:
        if self.equipment.key == self.old.key:
            raise Refusal("They are of that type already.", field="equipment")

    def carry_out(self, turn: Turn) -> None:
        old, new = self.old, self.equipment
        units = [unit for unit in self.units if self._wanted(turn, unit)]
        if not units:
            raise Refusal(f"None of those units began the month with the {old.name}.")
        each = refit_points(turn, old, new)
        self.require_similar(turn, old, each)
        done, refusals, total = [], [], 0
        for unit in units:
            try:
                total += self._refit(turn, unit, points(turn, self._city(turn, unit), each))
                done.append(unit)
            except Refusal as refusal:
                refusals.append((unit, refusal))
        leave_out(turn, len(done), refusals)
        turn.note(f"{figure(each * total)} points.")
        turn.note(f"{named(turn, done)}: out of action until {turn.date(turn.now + 1)}.")

    def _wanted(self, turn: Turn, unit: Unit) -> int:
        """What is being refitted already cannot be refitted again."""
        held = min(
            one.equipment.get(self.old.key, 0) for one in (unit, turn.before.get(Unit, unit.key))
        )
        return min(held, self.count or held)

    def _city(self, turn: Turn, unit: Unit) -> City:
        city = turn.get(City, unit.place)
        if city.nation != self.nation or city.theatre != unit.theatre:
            raise Refusal("It must first be moved to one of your cities.")
        if unit.duty not in ("", Duty.REFIT):
            raise Refusal(f"It has another duty: {Duty(unit.duty).label.lower()}.")
        return city

    def _refit(self, turn: Turn, unit: Unit, workshop: list[Need]) -> int:
        old, new, wanted = self.old, self.equipment, self._wanted(turn, unit)
        static = unit.service == Service.STATIC_AA
        had, has = (NO_CREW if static else crew_of(turn, item) for item in (old, new))
        needs = [*workshop, *manning(turn, self.nation, has.beyond(had), unit.origin)]
        if (growth := sum(has) - sum(had)) > 0 and is_standing_army(unit):
            needs += peacetime_room(turn, self.nation, growth)
        needs += composition.airfield_room(
            turn, unit, composition.engines(turn, {old.key: -1, new.key: 1})
        )
        count, binding = allowed(wanted, needs)
        short = binding.shortfall(wanted) if binding else None
        if short and not count:
            raise short
        after = Counter(unit.equipment) - Counter({old.key: count}) + Counter({new.key: count})
        composition.check_equipment(turn, unit.icon, unit.service, after)
        if short:
            turn.cut(f"Cut to {figure(count)} in {unit.label(turn)}. {short.reason}", short.rule)
        what = f"{old.name} refitted as the {new.name}"
        take(needs, count, what)
        spare = had.beyond(has).times(count)
        add_manpower(turn, self.nation, spare, f"Spare crews: {what}", unit.origin)
        equip(turn, [(unit, {old.key: -count, new.key: count})], f"{what} in {unit.label(turn)}")
        unit.duty = Duty.REFIT.value
        hold(turn, [unit], book(turn).month_turns)
        return count
