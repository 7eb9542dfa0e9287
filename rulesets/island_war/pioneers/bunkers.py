"""`bunkers-and-pillboxes`: buying them, arming them, and their place in a briefing."""

from campaign.engine.inputs import Maybe, OneOf, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from military.battles import brief
from military.models.battles import Battle
from rulesets.island_war.forces import roster
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item, Sort
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.models.works import Bunker, Fortification, Shelter
from rulesets.island_war.pioneers.fortifications import level, manned_by, points_in
from rulesets.island_war.purchases.paying import InPlay, require_funds
from rulesets.island_war.settings import book

WEAPONS: dict[str, Sort] = {Shelter.BUNKER: Sort.MACHINE_GUN, Shelter.PILLBOX: Sort.GUN}


def weapons(world: World) -> dict[str, Unit]:
    """By bunker, for each that is armed."""
    housed = ((world.find(Bunker, unit.bunker), unit) for unit in world.all(Unit) if unit.bunker)
    return {one.key: unit for one, unit in housed if one and one.place == unit.place}


def _unarmed(world: World, nation: str, unit: Unit) -> Refusal | None:
    if Strength(world, [unit]).count(*WEAPONS.values()):
        return None
    return Refusal(f"{unit.label(world)} has no machine gun and no gun.")


def _not_in_service(world: World, nation: str, item: Item) -> Refusal | None:
    units = world.of(Unit, nation) if item.kind in WEAPONS.values() else ()
    if any(item.key in unit.equipment for unit in units):
        return None
    return Refusal(f"{item.name} is no machine gun or gun that your units have.")


class BuyBunker(InPlay):
    """Put one of a unit's machine guns in a wooden bunker, or one of its guns in a concrete
    pillbox, in the fortified sector where it stands. The weapon becomes a force by itself. A new
    one is usable from next turn. If an empty one stands there, it is armed instead, for nothing."""

    title = "Buy a bunker or pillbox"
    rule = "bunkers-and-pillboxes"
    wording = ("Arm a {kind} from {unit}", ", with a {weapon}")

    kind = OneOf("Kind", Shelter)
    unit = Pick(
        "Weapon from", Unit, _unarmed, detail=lambda world, _, unit: world.name(Sector, unit.place)
    )
    weapon = Maybe(Pick("Weapon", Item, _not_in_service, help="If it has more than one type."))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        works = [*world.of(Fortification, nation), *world.of(Bunker, nation)]
        return bool(works) and super().offered(world, nation)

    def carry_out(self, turn: Turn) -> None:
        unit, armed, weapon = self.unit, weapons(turn), self._weapon(turn)
        if unit.bunker in armed:
            raise Refusal(f"{unit.label(turn)} is already in a bunker or pillbox.")
        if unit.service == Service.PERSONAL:
            raise Refusal("A personal force is never split. Use another unit.", "personal-forces")
        here = (one for one in turn.of(Bunker, self.nation) if one.place == unit.place)
        empty = next((one for one in here if one.kind == self.kind and one.key not in armed), None)
        if empty:
            turn.note("It takes the one that stood empty.")
        bunker = empty or self._buy(turn, turn.get(Sector, unit.place))
        crew = roster.split(turn, unit, {weapon.key: 1})
        crew.bunker, crew.job = bunker.key, ""
        if crew is not unit:
            crew.name = weapon.name
        if any(other.force == crew.force for other in turn.all(Unit) if other is not crew):
            roster.form_force(turn, self.key, [crew])

    def _weapon(self, world: World) -> Item:
        sort, unit = WEAPONS[self.kind], self.unit.label(world)
        held = [item for item, _ in Strength(world, [self.unit]).items(sort)]
        if not held:
            needs = f"A {Shelter(self.kind).label.lower()} takes a {sort.label.lower()}"
            raise Refusal(f"{needs}, and {unit} has none.")
        if len(fit := [one for one in held if not self.weapon or one.key == self.weapon.key]) != 1:
            raise Refusal(f"Name the weapon: {listed((item.name for item in held), 'or')}.")
        return fit[0]

    def _buy(self, turn: Turn, sector: Sector) -> Bunker:
        figures, nation, where = book(turn), self.nation, sector.label(turn)
        at, needed = level(turn, points_in(turn, nation, sector.key)), figures.bunker_levels
        if at < needed[self.kind]:
            name = Shelter(self.kind).label.lower()
            raise Refusal(f"A {name} needs level {needed[self.kind]}, and {where} has level {at}.")
        bunker = Bunker.make(
            key=self.key, nation=nation, place=sector.key, kind=self.kind, ready=turn.now + 1
        )
        require_funds(turn, nation, price := figures.bunker_prices[self.kind])
        turn.post(Treasury.of(turn, nation), -price, bunker.label(turn))
        return turn.add(bunker)


@rule("bunkers-and-pillboxes")
def brief_bunkers(turn: Turn, battle: Battle) -> None:
    here = (one for one in turn.of(Bunker, manned_by(turn, battle)) if one.place == battle.place)
    if ready := [one for one in here if one.ready <= turn.now]:
        armed = {key: unit.label(turn) for key, unit in weapons(turn).items()}
        lines = (f"{Shelter(one.kind).label}: {armed.get(one.key, 'empty')}." for one in ready)
        brief(turn, battle, battle.second_side, "Bunkers and pillboxes", "\n".join(lines))
