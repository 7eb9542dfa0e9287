"""Making commandos out of veterans."""

from campaign.engine.inputs import Many, Pick, Quantities
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.paying import FromAllowance
from military.holdings import held_in
from rulesets.island_war.forces import roster
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import ARMOUR, Experience, Item, Sort, rank
from rulesets.island_war.price_list import list_price, worth
from rulesets.island_war.purchases.paying import InPlay
from rulesets.island_war.purchases.sites import require_supply
from rulesets.island_war.settings import book


def _unfit(world: World, nation: str, unit: Unit) -> Refusal | None:
    name = unit.label(world)
    if rank(unit.experience) < rank(Experience.VETERAN):
        return Refusal(f"{name} is {unit.experience}. Commandos are veteran, crack or elite.")
    if unit.service == Service.COMMANDO:
        return Refusal(f"{name} is a commando unit already.")
    if unit.service:
        return Refusal("Militia and personal forces cannot be made into commandos.")
    return None


def _worth(world: World, nation: str, unit: Unit) -> str:
    points = figure(Strength(world, [unit]).points, 2)
    return f"{world.name(Sector, unit.place)} · {points} points"


class _Held(Pick[Item]):
    """It lists only what the units that qualify hold."""

    def options(self, world: World, nation: str) -> dict[str, str]:
        units = [unit for unit in world.of(Unit, nation) if not _unfit(world, nation, unit)]
        return {
            item.key: f"{item.name} · {figure(list_price(world, item, Experience.VETERAN))}"
            for item, _ in Strength(world, units).items()
        }


class MakeCommandos(InPlay):
    """Veterans or better leave their force and form a group of commandos. Only so many points can
    do so in a turn, at list prices."""

    title = "Make commandos"
    rule = "commando-creation"
    wording = ("Make commandos of ", "{part} from ", "{units}")

    units = Many(Pick("Units", Unit, _unfit, detail=_worth))
    part = Quantities(
        _Held(
            "Only this part",
            Item,
            help="To take some of one unit, such as a platoon.",
            shortlist=held_in("units"),
        ),
        required=False,
    )

    def check(self, world: World) -> None:
        super().check(world)
        if self.part and len(self.units) > 1:
            raise Refusal("A part is taken from one unit. Tick only that.", field="units")
        for item, count in self.part:
            if count > (held := self.units[0].equipment.get(item.key, 0)):
                name = self.units[0].label(world)
                raise Refusal(f"{name} has {held} × {item.name}.", field="part")

    def carry_out(self, turn: Turn) -> None:
        part = {item.key: count for item, count in self.part}
        taken = [(unit, part or unit.equipment) for unit in self.units]
        for unit, counts in taken:
            require_supply(turn, unit)
            if any(turn.get(Item, key).kind in (*ARMOUR, Sort.BATTERY) for key in counts):
                raise Refusal("Commandos are infantry and its gear, not armour or artillery.")
        points = sum(worth(turn, counts, unit.experience) for unit, counts in taken)
        key, title = (self.rule, self.nation), "Points of commandos this turn"
        intake = FromAllowance(turn, points, self.rule, key, title, book(turn).commando_intake)
        if points > intake.left:
            raise Refusal(f"{intake.shortfall(1).reason} Take only a part of a unit.")
        intake.take(1, self.title)
        made = [roster.split(turn, unit, counts) for unit, counts in taken]
        for unit in made:
            unit.service, unit.job, unit.bunker = Service.COMMANDO.value, "", ""
        for place in sorted({unit.place for unit in made}):
            group = [unit for unit in made if unit.place == place]
            roster.form_force(turn, self.key, group, f"Commandos {group[0].code}")
        roster.drop_empty_forces(turn)
        turn.note(f"{figure(points, 2)} points, which leaves {figure(intake.left, 2)} this turn.")
