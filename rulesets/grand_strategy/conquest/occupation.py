"""The records of an occupied city, its internal security, and what the GM enters about it."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from campaign.engine.forms import Values
from campaign.engine.inputs import MOST, Count, Maybe, Pick, Ranked, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.ruleset import Summary
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, storable
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.forces.units import Units, count_of, force_supply, require_free
from rulesets.grand_strategy.models import Category, City, Nation
from rulesets.grand_strategy.models.conquest import NO_REGULARS, Occupation, Resistance
from rulesets.grand_strategy.models.forces import Duty, Formation, Icon, Service, Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import in_limbo, is_occupied, not_held, occupied_cities

COMBAT_SQUADS = {Category.SQUAD, Category.ENGINEERS, Category.IRREGULARS}


def occupation_of(world: World, city: City) -> Occupation:
    """The city's record or, if its holder has none yet, what that would open with."""
    found = world.find(Occupation, city.key)
    if found and found.nation == city.nation:
        return found
    return Occupation(
        place=city.key,
        nation=city.nation,
        began=world.now if city.taken is None else city.taken,
        hexes=max(1, city.population // book(world).people_per_hex),
    )


def open_records(turn: Turn, city: City) -> None:
    occupation, old = occupation_of(turn, city), turn.find(Occupation, city.key)
    if occupation is not old:
        if old:
            turn.remove(old)
        turn.add(occupation)
    if not turn.forecast_for and not turn.find(Resistance, city.key):
        cadre = city.population // book(turn).people_per_cadre
        turn.add(Resistance(place=city.key, cadre=cadre))


def close_records(turn: Turn, city: City) -> None:
    city.seized = False
    for row in (turn.find(Occupation, city.key), turn.find(Resistance, city.key)):
        if row:
            turn.remove(row)


def open_occupations(turn: Turn) -> None:
    """Match the records to the map, which a position or a correction may have set."""
    for city in turn.all(City):
        if not turn.knows(city.nation):
            continue
        if is_occupied(turn, city):
            open_records(turn, city)
            occupation = turn.get(Occupation, city.key)
            occupation.squads = occupation.effective = 0
        else:
            close_records(turn, city)


def arm(resistance: Resistance, equipment: Mapping[str, int]) -> None:
    keys = sorted({*resistance.arms, *(key for key, count in equipment.items() if count)})
    resistance.arms = {key: resistance.arms.get(key, 0) + equipment.get(key, 0) for key in keys}
    resistance.cadre += sum(equipment.values())


def change_cadre(resistance: Resistance, change: int) -> None:
    """The movement's own squads go first, and then its arms in proportion."""
    resistance.cadre, held = max(0, resistance.cadre + change), sum(resistance.arms.values())
    if held > resistance.cadre:
        left = {key: count * resistance.cadre // held for key, count in resistance.arms.items()}
        resistance.arms = {key: count for key, count in left.items() if count}


def join_resistance(turn: Turn, city: City, units: list[Unit]) -> None:
    open_records(turn, city)
    for unit in units:
        arm(turn.get(Resistance, city.key), unit.equipment)
    disband(turn, units, "Gone to the resistance")


def not_under_occupation(world: World, nation: str, city: City) -> Refusal | None:
    return None if is_occupied(world, city) else Refusal(f"{city.name} is not an occupied city.")


def not_held_down(world: World, nation: str, city: City) -> Refusal | None:
    return not_held(world, nation, city) or not_under_occupation(world, nation, city)


def hexes_held(world: World, nation: str, city: City) -> str:
    return f"{occupation_of(world, city).hexes:,} hexes"


def is_mobile(world: World, unit: Unit) -> bool:
    return unit.icon != Icon.AIR and unit.service != Service.STATIC_AA


def unfit_for_security(world: World, unit: Unit, city: City) -> Refusal | None:
    if not is_mobile(world, unit):
        return Refusal(f"{unit.label(world)} is not a mobile ground unit.")
    if unit.theatre != city.theatre:
        return Refusal(f"{unit.label(world)} is not in the theatre of {city.name}.")
    if unit.ready is not None and unit.ready > world.now:
        return Refusal(f"{unit.label(world)} is not ready until {world.date(unit.ready)}.")
    try:
        require_free(world, [unit])
    except Refusal as busy:
        return busy
    return None


class InternalSecurity(Order):
    """Hold down an occupied city with ground units that are in its theatre. They do nothing else,
    and stay out of the scenario but for a rising or an emergency. The advice is
    {security_per_hex:combat squad} a hex, and they need {security_supply} force supply to count in
    full."""

    title = "Internal security"
    rule = "internal-security"
    wording = ("Keep {units} on internal security at {city}",)
    standing = True

    city = Pick("City", City, not_held_down, detail=hexes_held)
    units = Units(suits=is_mobile)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(is_occupied(world, city) for city in world.of(City, nation))

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        city = world.find(City, values["city"])
        rows = ((k, world.find(Unit, k) or world.find(Formation, k)) for k in values["units"])
        left = [key for key, row in rows if row and nation in row.owners()]
        if city is None or not left or not_held_down(world, nation, city):
            return None
        return values | {"units": left}

    def carry_out(self, turn: Turn) -> None:
        city, figures = self.city, book(turn)
        if refusal := in_limbo(city):
            raise refusal
        objections = [(unit, unfit_for_security(turn, unit, city)) for unit in self.units]
        units = [unit for unit, objection in objections if objection is None]
        first = next((objection for _, objection in objections if objection), None)
        if not units:
            raise first or Refusal("That formation has no units.")
        if first:
            turn.cut(f"Cut to {counted(len(units), 'unit')}. {first.reason}")
        if any(unit.committed for unit in units):
            turn.note("Units that were committed to the scenario have left it.")
        for unit in units:
            unit.duty, unit.committed = Duty.SECURITY.value, False
        squads, supply = count_of(turn, units, COMBAT_SQUADS), force_supply(turn, units[0])
        share: Number = 1
        if supply < figures.security_supply:
            share = figures.hungry_security
            turn.warn(
                f"On force supply {supply}, under {figures.security_supply}, "
                f"each squad counts as {figure(share)}."
            )
        occupation = turn.get(Occupation, city.key)
        occupation.squads += squads
        occupation.effective = storable(occupation.effective + squads * share)
        words = f"{counted(occupation.squads, 'combat squad')} on {occupation.hexes:,} hexes."
        turn.note(f"In all, {words}")
        if short := squads_short(turn, occupation):
            turn.warn(f"That is {short:,} short of {figure(figures.security_per_hex)} a hex.")


def squads_short(world: World, occupation: Occupation) -> int:
    return max(0, ceil(occupation.hexes * book(world).security_per_hex) - occupation.squads)


@rule("internal-security")
def warn_of_thin_security(turn: Turn, nation: str) -> None:
    for city in occupied_cities(turn, nation):
        held = turn.get(Occupation, city.key)
        if short := squads_short(turn, held):
            squads = f"{counted(held.squads, 'combat squad')} on {held.hexes:,} hexes"
            turn.tell([nation], f"Security at {city.name} is thin: {squads}, {short:,} too few.")


class OccupiedArea(Order):
    """Enter what the map shows around an occupied city. It holds from next month until you change
    it, and a field left empty keeps its figure."""

    title = "Occupied hexes and friendly regulars"
    rule = "guerrilla-effect"
    wording = (
        "Around {city}",
        ", {hexes} hexes are occupied",
        ", friendly regulars are {regulars} hexes off",
        ", {no_regulars}",
        ", {seized}",
    )
    by_gm = True

    city = Pick("City", City, detail=holder)
    hexes = Maybe(Count("Occupied hexes", most=100_000))
    regulars = Maybe(Count("Hexes to regulars friendly to the resistance", 0, NO_REGULARS))
    no_regulars = Tick("There are no friendly regulars")
    seized = Tick("Guerrillas hold the port", help="Unticked, they do not.")

    def check(self, world: World) -> None:
        if self.no_regulars and self.regulars is not None:
            raise Refusal("Give a distance or tick that there are none.", field="regulars")
        if self.seized and not (self.city.port or self.city.zone):
            raise Refusal(f"{self.city.name} is not a port.", field="seized")

    def carry_out(self, turn: Turn) -> None:
        # Tested here, so that it can be entered in the month in which the city falls.
        if refusal := not_under_occupation(turn, self.nation, self.city):
            raise refusal
        open_records(turn, self.city)
        occupation = turn.get(Occupation, self.city.key)
        occupation.hexes = self.hexes or occupation.hexes
        regulars = NO_REGULARS if self.no_regulars else self.regulars
        if regulars is not None and (resistance := turn.find(Resistance, self.city.key)):
            resistance.regulars = regulars
        self.city.seized = self.seized


def unit_owner(world: World, nation: str, unit: Unit) -> str:
    return world.name(Nation, unit.nation)


class ChangeCadre(Order):
    """Let stranded units join a resistance with all their equipment, or enter what it lost in a
    rising."""

    title = "Stranded units and guerrilla losses"
    rule = "cadre-strength"
    wording = ("Change the cadre at {city}", " by {change}", ", adding {units}")
    by_gm = True

    city = Pick("City", City, detail=holder)
    units = Ranked(Pick("Stranded units", Unit, detail=unit_owner), required=False)
    change = Maybe(Count("Other change", -MOST, help="Below 0 for losses."))

    def check(self, world: World) -> None:
        if not (self.units or self.change):
            raise Refusal("Name some units, or give a change.")

    def carry_out(self, turn: Turn) -> None:
        city = self.city
        if refusal := not_under_occupation(turn, self.nation, city):
            raise refusal
        if any(unit.nation == city.nation for unit in self.units):
            raise Refusal("The occupier's own units cannot join the resistance.")
        if turn.forecast_for:
            turn.doubt("The cadre hangs on this month's x.")
            return
        for unit in self.units:
            turn.tell(
                [unit.nation], f"{unit.label(turn)} has joined the resistance at {city.name}."
            )
        join_resistance(turn, city, self.units)
        resistance = turn.get(Resistance, city.key)
        change_cadre(resistance, self.change or 0)
        turn.note(f"Cadre strength is now {resistance.cadre:,}.")


def occupied_summary(world: World, nation: str) -> Summary:
    rows = []
    for city in world.of(City, nation):
        if is_occupied(world, city):
            held = occupation_of(world, city)
            density = figure(Fraction(held.effective, held.hexes), 2)
            figures = (city.population, max(0, world.now - held.began), held.hexes, held.squads)
            name = f"{city.name} (in limbo)" if city.limbo else city.name
            rows.append([name, *map(figure, figures), density])
    columns = ["City", "People", "Months held", "Hexes", "Combat squads", "Counted for each hex"]
    return Summary(
        title="Occupied cities",
        columns=columns,
        rows=rows,
        rule="internal-security",
        source="occupations",
    )
