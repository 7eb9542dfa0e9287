"""The orders that form and change formations (`command-hierarchy`)."""

from campaign.engine.inputs import Many, Maybe, OneOf, Pick, Tick, Words, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from diplomacy.wars import enemies
from rulesets.grand_strategy.forces.composition import by_key, from_stock
from rulesets.grand_strategy.forces.forming import own_formation, own_template
from rulesets.grand_strategy.forces.hierarchy import RULE, Tree, check_member, formation_called
from rulesets.grand_strategy.forces.raising import Raising
from rulesets.grand_strategy.forces.readiness import from_when, hold
from rulesets.grand_strategy.forces.rulings import named
from rulesets.grand_strategy.forces.span import ask_span
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import (
    Formation,
    Icon,
    Level,
    Service,
    Size,
    Support,
    Unit,
)
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import not_held

GROUND = [Level.CORPS.value, Level.ARMY.value, Level.ARMY_GROUP.value]


def not_hq(world: World, nation: str, unit: Unit) -> Refusal | None:
    return None if unit.icon == Icon.HQ else Refusal(f"{unit.label(world)} is not an HQ.", RULE)


def check_parent(child: Formation, parent: Formation) -> None:
    if child.level != Level.AIR and parent.level not in GROUND[GROUND.index(child.level) + 1 :]:
        reason = f"{child.name} can go only under a higher level of ground formation."
        raise Refusal(f"{reason} {parent.name} is not one.", RULE)
    if Support.values.index(child.support) > Support.values.index(parent.support):
        reason = f"{child.name} cannot have {child.support} support under {parent.name}"
        raise Refusal(f"{reason}, which has only {parent.support} support.", RULE)


class Commanding(Order):
    """What forming a formation and changing one have in common."""

    rule = RULE

    units = Units(
        "Units that join it", help="They settle in for {joining_turns:turn}.", required=False
    )
    subordinates = Many(Pick("Formations that go under it", Formation, not_owned), required=False)
    hq = Maybe(Pick("HQ", Unit, not_hq, help="One that commands no other formation."))
    parent = own_formation("Under")
    new_parent = Maybe(Words("Or under a new one", help="The name that an earlier line gives."))

    def check(self, world: World) -> None:
        if self.parent and self.new_parent:
            raise Refusal("Choose a formation or name a new one, not both.", field="new_parent")

    def vet(self, turn: Turn, plan: Formation) -> list[Unit]:
        """Fill in a formation that is on no books, refuse what is wrong, and give who joins it."""
        tree = Tree(turn, self.nation)
        commands = {one.hq: one for one in tree.formations.values() if one.key != plan.key}
        if self.hq and self.hq.key in commands:
            raise Refusal(f"{self.hq.label(turn)} commands {commands[self.hq.key].name}.")
        plan.hq = self.hq.key if self.hq else plan.hq
        # A formation that is ticked gives its units, and keeps its HQ.
        chosen = {unit.key: unit for unit in (*self.units, self.hq) if unit}
        joining = [u for u in chosen.values() if u.formation != plan.key and u.key not in commands]
        for unit in joining:
            check_member(unit, plan)

        was_under = plan.parent
        new = formation_called(turn, self.nation, self.new_parent) if self.new_parent else None
        if parent := new or self.parent or turn.find(Formation, plan.parent):
            plan.parent = parent.key
            check_parent(plan, parent)
        coming = [one for one in self.subordinates if one.parent != plan.key]
        for child in [*tree.children[plan.key], *coming]:
            check_parent(child, plan)
        below, above = {plan.key, *(one.key for one in coming)}, parent
        while above:
            if above.key in below:
                raise Refusal(f"{above.name} would be under itself.")
            above = turn.find(Formation, above.parent)
        if any(one.key == plan.key for one in coming):
            raise Refusal(f"{plan.name} would be under itself.")

        ask_span(turn, self.key, plan, joining, sum(one.level != Level.AIR for one in coming))
        if parent and parent.key != was_under and plan.level != Level.AIR:
            ask_span(turn, self.key, parent, more=1)
        return joining

    def assemble(self, turn: Turn, formation: Formation, joining: list[Unit]) -> None:
        for child in self.subordinates:
            child.parent = formation.key
        for unit in joining:
            unit.formation = formation.key
        if settled := [unit for unit in joining if unit.formed != turn.now]:
            hold(turn, settled, wait := book(turn).joining_turns)
            turn.note(f"{named(turn, settled)}: in {formation.name} {from_when(turn, wait)}.")
        tops = [one for one in turn.of(Formation, self.nation) if not one.parent]
        if formation.level in GROUND[:-1] and not formation.parent:
            peers = [one for one in tops if one.level in GROUND[GROUND.index(formation.level) :]]
            if len(peers) > 1:
                turn.warn(f"{formation.name} answers to no higher HQ, though you have others.")


class FormFormation(Commanding):
    """Form a corps, army, army group or air formation. A ground formation needs an HQ: choose a
    spare one, or give a city and what to form one from."""

    title = "Form a formation"
    wording = (
        "Form the {level} “{formation_name}”",
        " under {parent}",
        " under {new_parent}",
        ", with {hq}",
        ", with a new HQ at {city}",
        ", taking in {units}",
        ", over {subordinates}",
    )

    leading = ("formation_name", "level", "parent", "hq", "city", "hq_template", "units")
    formation_name = Words("Name")
    level = OneOf("Level", Level, default=Level.CORPS.value)
    support = OneOf("Support level", Support, default=Support.ARMY.value)
    border = Tick("Peacetime border force", help="It may be of any size until you are at war.")
    hq_equipment = from_stock("Equipment of a new HQ", "In place of a template's.")
    hq_service = OneOf("Service of a new HQ", Service, default=Service.REGULAR.value)
    city = Maybe(Pick("City for a new HQ", City, not_held))
    hq_template = own_template("Template for a new HQ")

    def check(self, world: World) -> None:
        super().check(world)
        if bool(self.city) != bool(self.hq_template or self.hq_equipment):
            raise Refusal("A new HQ needs a city, and a template or equipment.", field="city")
        if self.hq and self.city:
            raise Refusal("Choose an HQ or form one, not both.", field="hq")
        if not (self.hq or self.city or self.level == Level.AIR):
            raise Refusal("A ground formation needs an HQ. Choose one, or form one.", field="hq")

    def carry_out(self, turn: Turn) -> None:
        name = self.formation_name
        _require_new_name(turn, self.nation, name)
        if self.border and enemies(turn, self.nation):
            raise Refusal("Border forces exist only in peacetime.", "command-span")
        formation = Formation(
            key=f"{self.key}-formation",
            nation=self.nation,
            name=name,
            level=self.level,
            support=self.support,
            border=self.border,
            hq=f"{self.key}-unit-1" if self.city else "",
        )
        joining = self.vet(turn, formation)
        if self.city:
            template = self.hq_template
            hq = Unit(
                key=self.key,
                nation=self.nation,
                name=f"{name} HQ",
                place=self.city.key,
                theatre=self.city.theatre,
                icon=Icon.HQ.value,
                size=template.size if template else Size.REGIMENT.value,
                service=self.hq_service,
                template=template.key if template else "",
                equipment=by_key(self.hq_equipment) or (template.equipment if template else {}),
            )
            Raising(turn, hq).carry_out([hq.name], formation)
        self.assemble(turn, turn.add(formation), joining)


def _require_new_name(world: World, nation: str, name: str) -> None:
    if any(one.name.casefold() == name.casefold() for one in world.of(Formation, nation)):
        raise Refusal(f"You have a formation called “{name}” already.")


class ChangeFormation(Commanding):
    """Move units or formations into a formation, or give it another name, HQ, parent or support
    level. What you leave empty stays as it is."""

    title = "Change a formation"
    wording = (
        "Change {formation}",
        ", now “{formation_name}”",
        ", to {support} support",
        ", under {parent}",
        ", under {new_parent}",
        ", with {hq}",
        ", taking in {units}",
        ", over {subordinates}",
        ", {independent}",
    )

    formation = Pick("Formation", Formation, not_owned)
    independent = Tick("Take it out of its parent", reads="out of its parent")
    formation_name = Maybe(Words("New name"))
    level = Maybe(OneOf("Level", Level))
    support = Maybe(OneOf("Support level", Support))

    def check(self, world: World) -> None:
        super().check(world)
        if self.independent and (self.parent or self.new_parent):
            raise Refusal("It cannot both have a parent and have none.", field="independent")
        if self.level and (self.level == Level.AIR) != (self.formation.level == Level.AIR):
            raise Refusal("Air and ground formations cannot become each other.", field="level")

    def carry_out(self, turn: Turn) -> None:
        formation, plan = self.formation, self.formation.clone()
        if self.formation_name and self.formation_name.casefold() != formation.name.casefold():
            _require_new_name(turn, self.nation, self.formation_name)
        plan.name, plan.level = self.formation_name or plan.name, self.level or plan.level
        plan.support = self.support or plan.support
        plan.parent = "" if self.independent else plan.parent
        joining = self.vet(turn, plan)
        for column in ("name", "level", "support", "parent", "hq"):
            setattr(formation, column, getattr(plan, column))
        self.assemble(turn, formation, joining)
