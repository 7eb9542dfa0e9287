"""Changing what units hold, and disbanding them (`reorganising-units`)."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from campaign.engine.inputs import Count, Maybe, OneOf, Tick, Words
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import storable
from economy.paying import FromAccount, Need, allowed
from military.counts import negated
from military.salvage import in_words
from military.units import equip
from rulesets.grand_strategy.forces import composition
from rulesets.grand_strategy.forces.composition import by_key, from_stock, out_of
from rulesets.grand_strategy.forces.courses import elite_pool
from rulesets.grand_strategy.forces.depots import (
    Crews,
    Depot,
    held_by,
    is_standing_army,
    peacetime_room,
)
from rulesets.grand_strategy.forces.forming import own_template
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.forces.raising import require_idle
from rulesets.grand_strategy.forces.readiness import FULL, from_when, hold, unsettle
from rulesets.grand_strategy.forces.rulings import leave_out, named, ruling
from rulesets.grand_strategy.forces.units import Units, units_under
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.models.forces import Formation, Icon, Level, Skill, Unit
from rulesets.grand_strategy.settings import book


class Change(NamedTuple):
    unit: Unit
    drawn: Counter[str]
    returned: Counter[str]
    after: Counter[str]


class Reorganisation(Question):
    """Equipment can be swapped only for what the same people could use. You may also lower the
    readiness of units that change often, and count a flood of newcomers as recruits."""

    rule = "reorganising-units"

    allowed = Tick("Allow it")
    readiness = Count("Readiness of units changed lately, %", 1, FULL, default=FULL)
    recruits = Tick(
        "Units that grow greatly take in recruits",
        help="Their training is diluted, and they lose any mountain or amphibious training.",
    )


class Reorganise(Order):
    """Add, take away or swap equipment in each of these units, which then need
    {reorganising_turns:half-week turn} to adjust. A swap needs the GM's leave unless it is for a
    derivative."""

    title = "Reorganise units"
    rule = "reorganising-units"
    wording = (
        "Reorganise {units}",
        " to the template {template}",
        ", adding {add}",
        ", taking out {remove}",
        ", with the {icon} icon",
        ", as “{unit_name}”",
    )

    units = Units()
    add = from_stock("Add to each")
    remove = out_of("units", "Take from each", "It goes back into stock.", required=False)
    template = own_template("Or bring each to a template")
    icon = Maybe(OneOf("New icon", Icon))
    unit_name = Maybe(Words("New name", help="For one unit."))

    def check(self, world: World) -> None:
        if self.template and (self.add or self.remove):
            raise Refusal("Give a template or lists of equipment, not both.", field="template")
        if not (self.template or self.add or self.remove or self.icon or self.unit_name):
            raise Refusal("Say what is to change.")
        if self.unit_name and len(self.units) != 1:
            raise Refusal("Only one unit can take that name.", field="unit_name")

    def carry_out(self, turn: Turn) -> None:
        self.crews, self.room = Crews(turn), peacetime_room(turn, self.nation, 0)
        changes, refusals, done = [], [], []
        for unit in self.units:
            try:
                changes.append(self._plan(turn, unit))
            except Refusal as refusal:
                refusals.append((unit, refusal))
        answer = None
        for change in changes:
            try:
                depot = self._afford(turn, change)
            except Refusal as refusal:
                refusals.append((change.unit, refusal))
                continue
            answer = answer or self._ruling(turn, changes)
            self._apply(turn, change, depot, answer)
            done.append(change)
        leave_out(turn, len(done), refusals)
        if changed := [one.unit for one in done if one.drawn or one.returned]:
            when = from_when(turn, book(turn).reorganising_turns)
            turn.note(f"{named(turn, changed)}: adjusted {when}.")

    def _plan(self, turn: Turn, unit: Unit) -> Change:
        require_idle(turn, [unit])
        held, remove = Counter(unit.equipment), Counter(by_key(self.remove))
        if lacking := remove - held:
            raise Refusal(f"It is short of {in_words(turn, lacking)} to take out.")
        after = held - remove + Counter(by_key(self.add))
        after = Counter(self.template.equipment) if self.template else after
        icon = self.icon or unit.icon
        if icon != unit.icon:
            composition.check_icon(icon, unit.skills)
            if Icon.AIR in (icon, unit.icon):
                raise Refusal("Air and ground units cannot become each other.", "unit-icons")
            if any(one.hq == unit.key for one in turn.of(Formation, self.nation)):
                raise Refusal("It is the HQ of a formation.", "command-hierarchy")
        composition.check_equipment(turn, icon, unit.service, after)
        return Change(unit, after - held, held - after, after)

    def _afford(self, turn: Turn, change: Change) -> Depot:
        unit, drawn, returned, after = change
        depot, growth = Depot(turn, unit), self.crews.heads(drawn) - self.crews.heads(returned)
        more_engines = composition.engines(turn, drawn) - composition.engines(turn, returned)
        needs: list[Need] = [
            *depot.needs(drawn, returned),
            *composition.airfield_room(turn, unit, more_engines),
        ]
        if growth > 0 and (pool := elite_pool(turn, unit)):
            needs.append(FromAccount(turn, growth, "special-training", pool))
        for room in self.room if growth > 0 and is_standing_army(unit) else ():
            room.each = growth
            needs.append(room)
        if binding := allowed(1, needs)[1]:
            raise binding.shortfall(1)
        heavier = composition.heavy_items(turn, drawn) or unit.icon != Icon.MOUNTAIN
        if (self.icon or unit.icon) == Icon.MOUNTAIN and heavier:
            composition.check_mountain_load(turn, f"{self.key}:{unit.key}", unit, after)
        return depot

    def _frequent(self, turn: Turn, change: Change) -> bool:
        last = change.unit.reorganised
        lately = last is not None and turn.now - last < book(turn).settling_months
        return lately and bool(change.drawn or change.returned)

    def _swollen(self, turn: Turn, change: Change) -> bool:
        most = self.crews.heads(change.unit.equipment) * book(turn).reorganising_growth
        return self.crews.heads(change.after) > most

    def _ruling(self, turn: Turn, changes: list[Change]) -> Reorganisation:
        types, swaps = turn.rows(Equipment), [one for one in changes if one.drawn and one.returned]
        swaps = [one for one in swaps if {types[key].parent for key in one.drawn} - {*one.returned}]
        drawn = sum((one.drawn for one in swaps), Counter[str]())
        returned = sum((one.returned for one in swaps), Counter[str]())
        frequent = [one.unit for one in changes if self._frequent(turn, one)]
        swollen = [one.unit for one in changes if self._swollen(turn, one)]
        facts = {
            "Taken out": in_words(turn, returned),
            "Put in": in_words(turn, drawn),
            "Changed lately": named(turn, frequent),
            "Growing greatly": named(turn, swollen),
        }
        suggestion = {
            "allowed": {types[key].category for key in returned}
            <= {types[key].category for key in drawn},
            "readiness": min(FULL, book(turn).unsettled_readiness or 1) if frequent else FULL,
            "recruits": bool(swollen),
        }
        if not (facts := {title: fact for title, fact in facts.items() if fact}):
            return Reorganisation(turn, self.nation, suggestion)
        text = f"May {named(turn, [one.unit for one in changes])} be reorganised so?"
        answer = ruling(turn, Reorganisation, self.nation, self.key, text, facts, suggestion)
        if not answer.allowed:
            why = "the same people could not use that equipment" if swaps else "it is refused"
            raise Refusal(f"The GM rules that {why}. Form a new unit instead.")
        return answer

    def _apply(self, turn: Turn, change: Change, depot: Depot, answer: Reorganisation) -> None:
        unit, drawn, returned, after = change
        working, was = f"Reorganising {unit.label(turn)}", self.crews.heads(unit.equipment)
        growth = self.crews.heads(after) - was
        unit.icon, unit.name = self.icon or unit.icon, self.unit_name or unit.name
        unit.template = self.template.key if self.template else unit.template
        if growth > 0 and (pool := elite_pool(turn, unit)):
            turn.post(pool, -growth, working)
        for room in self.room if is_standing_army(unit) else ():
            room.room -= growth
        if self._frequent(turn, change) and answer.readiness < FULL:
            unsettle(turn, unit, answer.readiness)
            turn.warn(f"{unit.label(turn)} has changed often: {unit.readiness}% readiness.")
        if answer.recruits and self._swollen(turn, change):
            unit.training = storable(Fraction(unit.training * was) / (was + growth))
            lost = {Skill.MOUNTAIN.value, Skill.AMPHIBIOUS.value}
            unit.skills = [skill for skill in unit.skills if skill not in lost]
            unit.icon = Icon.INFANTRY.value if unit.icon in lost else unit.icon
            turn.warn(f"Recruits dilute the training of {unit.label(turn)}.")
        if drawn or returned:
            depot.exchange(drawn, returned, working)
            equip(turn, [(unit, {**drawn, **negated(returned)})], working)
            hold(turn, [unit], book(turn).reorganising_turns)
            unit.reorganised = turn.now
        if self.icon:
            composition.warn_of_direct_fire(turn, unit)


class Disband(Order):
    """Break units up. Their equipment goes into stock with its crews, and their training is lost.
    Static AA has none, so your pool gives them. A formation with nothing left in it is wound up."""

    title = "Disband units"
    rule = "reorganising-units"
    wording = ("Disband {units}",)

    units = Units()

    def carry_out(self, turn: Turn) -> None:
        units, keys = self.units, {unit.key for unit in self.units}
        if not units:
            raise Refusal("There is no unit in that formation.")
        require_idle(turn, units)
        for formation in turn.of(Formation, self.nation):
            staying = formation.hq in keys and [
                unit for unit in units_under(turn, formation) if unit.key not in keys
            ]
            if staying and formation.level != Level.AIR:
                reason = f"{formation.name} would be left with no HQ for {named(turn, staying)}."
                raise Refusal(f"{reason} Move them, or give it another.", "command-hierarchy")
        working, alike = f"Disbanding {named(turn, units)}", defaultdict(list)
        for unit in units:
            alike[unit.place, unit.theatre, unit.origin, unit.service].append(unit)
        for group in alike.values():
            Depot(turn, group[0]).exchange({}, held_by(group), working)
        turn.note(f"Handed in: {in_words(turn, disband(turn, units, working)) or 'nothing'}.")
