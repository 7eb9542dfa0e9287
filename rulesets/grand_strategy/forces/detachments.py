"""Detachments and ad-hoc groups, which need the GM's leave (`unit-detachments`)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from campaign.engine.inputs import Count, Maybe, Pick, Prose, Tick, Words, not_owned
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import storable
from military.salvage import in_words
from military.units import equip
from rulesets.grand_strategy.forces import composition
from rulesets.grand_strategy.forces.composition import by_key, out_of
from rulesets.grand_strategy.forces.depots import Crews, held_by
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.forces.raising import require_idle, times
from rulesets.grand_strategy.forces.readiness import FULL, hold, turns_to_wait, unsettle
from rulesets.grand_strategy.forces.rulings import named, ruling
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.models.forces import Formation, Icon, Size, Unit, codes_in_use
from rulesets.grand_strategy.settings import book

RULE = "unit-detachments"


class Detachment(Question):
    """Units are not split in a scenario, but you may detach elements within reason. The suggestion
    is ours: allow up to half of a unit."""

    rule = RULE

    allowed = Tick("Allow it")


class Detach(Order):
    """Ask for part of a unit to act on its own, with the penalties of a divided unit. To bring it
    back, group it with the unit that it came from."""

    title = "Detach elements"
    rule = RULE
    wording = ("Detach {elements} from {unit}", " as “{unit_name}”")

    unit = Pick("From", Unit, not_owned)
    elements = out_of("unit", "Elements", required=True)
    purpose = Prose("Purpose")
    unit_name = Maybe(Words("Name"))

    def carry_out(self, turn: Turn) -> None:
        parent, taken, crews = self.unit, Counter(by_key(self.elements)), Crews(turn)
        require_idle(turn, [parent])
        if lacking := taken - Counter(parent.equipment):
            raise Refusal(f"{parent.label(turn)} is short of {in_words(turn, lacking)} for that.")
        if not (left := Counter(parent.equipment) - taken):
            raise Refusal("That is the whole unit.")
        for items in (taken, left):
            composition.check_equipment(turn, parent.icon, parent.service, items)
        facts = {"Elements": in_words(turn, taken), "Leaving": in_words(turn, left)}
        facts["Purpose"] = self.purpose
        suggestion = {"allowed": crews.heads(taken) <= crews.heads(left)}
        text = f"May {parent.label(turn)} give up a detachment?"
        if not ruling(turn, Detachment, self.nation, self.key, text, facts, suggestion).allowed:
            raise Refusal("The GM does not allow this detachment.")
        unit = parent.clone()
        unit.key, unit.name = f"{self.key}-unit-1", self.unit_name or f"{parent.name} detachment"
        unit.code, unit.equipment, unit.template = unit.new_code(turn, codes_in_use(turn)), {}, ""
        unit.detached_from = parent.detached_from or parent.key
        unit.size = Size.values[max(0, min(1, Size.values.index(parent.size) - 1))]
        equip(turn, [(turn.add(unit), taken), (parent, times(taken, -1))], "Detached")
        turn.note(f"{unit.label(turn)} has the penalties of a divided unit.")


class AdHocGroup(Question):
    """A player may put units together for the occasion, at a cost in readiness. The book gives no
    figure, so the suggestion is ours."""

    rule = RULE

    allowed = Tick("Allow it")
    readiness = Count("Readiness, %", 1, FULL, default=FULL)


def _check_group(turn: Turn, units: Sequence[Unit]) -> None:
    first = units[0]
    require_idle(turn, units)
    for unit in units[1:]:
        for column, what in (
            ("nation", "nation"),
            ("origin", "manpower pool"),
            ("service", "service"),
            ("theatre", "theatre"),
            ("place", "base"),
        ):
            if getattr(unit, column) != getattr(first, column):
                raise Refusal(f"{unit.label(turn)} and {first.label(turn)} differ in {what}.")
        if any(one.hq == unit.key for one in turn.of(Formation, unit.nation)):
            raise Refusal(f"{unit.label(turn)} is the HQ of a formation.", "command-hierarchy")
        if first.icon == Icon.AIR and unit.position != first.position:
            raise Refusal(f"{unit.label(turn)} is on another airfield.", "air-unit-size")
    composition.check_equipment(turn, first.icon, first.service, held_by(units))


def _merge(turn: Turn, units: Sequence[Unit], name: str | None, readiness: int) -> Unit:
    """The first unit takes in the others."""
    first, others, crews = units[0], units[1:], Crews(turn)
    if heads := crews.heads(held_by(units)):
        learnt = sum(unit.training * crews.heads(unit.equipment) for unit in units)
        first.training = storable(Fraction(learnt) / heads)
    first.skills = [skill for skill in first.skills if all(skill in u.skills for u in others)]
    if composition.lacks_training(first.icon, first.skills):
        first.icon = Icon.INFANTRY.value
    first.name = name or first.name
    first.size = max((unit.size for unit in units), key=Size.values.index)
    hold(turn, [first], max(turns_to_wait(turn, unit) for unit in units))
    unsettle(turn, first, min(readiness, *(unit.readiness for unit in units)))
    working = f"Grouped as {first.label(turn)}"
    equip(turn, [(first, disband(turn, others, working))], working)
    return first


class Grouping(Order):
    rule = RULE

    leading = ("units",)
    units = Units(help="They must share a base. The largest takes in the others.")
    unit_name = Maybe(Words("Name"))

    def check(self, world: World) -> None:
        if len(self.units) < 2:
            raise Refusal("Choose at least two units.", field="units")
        crews = Crews(world)
        self.ranked = sorted(
            self.units, key=lambda unit: (bool(unit.detached_from), -crews.heads(unit.equipment))
        )


class Group(Grouping):
    """Ask for units to be made one, at a cost in readiness. A detachment goes back into its own
    unit at no cost."""

    title = "Group units"
    wording = ("Group {units}", " as “{unit_name}”")

    purpose = Prose("Purpose", default="")

    def carry_out(self, turn: Turn) -> None:
        units, readiness = self.ranked, FULL
        _check_group(turn, units)
        if any(unit.detached_from != units[0].key for unit in units[1:]):
            facts = {"Together": in_words(turn, held_by(units)), "Purpose": self.purpose or "None"}
            usual = max(1, min(FULL, book(turn).ad_hoc_readiness))
            text = f"May {named(turn, units)} be one ad-hoc group?"
            suggestion = {"allowed": True, "readiness": usual}
            answer = ruling(turn, AdHocGroup, self.nation, self.key, text, facts, suggestion)
            if not answer.allowed:
                raise Refusal("The GM does not allow this group.")
            readiness = answer.readiness
        unit = _merge(turn, units, self.unit_name, readiness)
        turn.note(f"{unit.label(turn)} is at {unit.readiness}% readiness.")


class GroupSmallUnits(Grouping):
    """Make one unit of a nation's small units of the same kind, to keep a scenario playable."""

    title = "Group a nation's units"
    wording = ("Group {units}", " as “{unit_name}”", " at {readiness}% readiness")
    by_gm = True

    readiness = Count("Readiness, %", 1, FULL, default=FULL)

    def carry_out(self, turn: Turn) -> None:
        _check_group(turn, self.ranked)
        were = named(turn, self.ranked)
        unit = _merge(turn, self.ranked, self.unit_name, self.readiness)
        turn.tell([unit.nation], f"The GM has grouped {were} as {unit.label(turn)}.")
