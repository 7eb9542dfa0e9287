"""`theatre-assignment`: the units and the replacements that a theatre's scenario gets."""

from collections.abc import Collection
from math import ceil

from campaign.engine.inputs import Count, Maybe, Quantities, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from diplomacy.wars import enemies
from economy.models import Condition, Stock
from economy.paying import FromAccount, FromAllowance, Need, ration
from military.models.forces import Replacements
from military.models.map import Theatre
from military.routes import LandMap, nearest
from rulesets.grand_strategy.choices import any_theatre, own_goods, stocked_type
from rulesets.grand_strategy.forces.composition import crowding, require_airfield
from rulesets.grand_strategy.forces.rulings import leave_out
from rulesets.grand_strategy.forces.units import Units, is_called_up
from rulesets.grand_strategy.hexes import as_hex
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.forces import Duty, Icon, Service, Unit
from rulesets.grand_strategy.transport.lift import TRUCK, Carrier, Traffic, traffic_of, whole_month
from rulesets.grand_strategy.transport.network import cities_in, friendly_city

ASSIGNMENT, CAPACITY = "theatre-assignment", "transport-capacity"


def obstacle(world: World, land: LandMap, unit: Unit, theatre: Theatre) -> Refusal | None:
    """Why a unit cannot be committed to a theatre, if it cannot."""
    base, name = world.get(City, unit.place), unit.label(world)
    if not is_called_up(world, unit):
        return Refusal("Reserves cannot be used until you mobilise.", "peacetime-army-limit")
    if unit.duty in (Duty.SECURITY, Duty.AT_SEA):
        return Refusal(f"{name} has another duty: {Duty(unit.duty).label.lower()}.")
    if theatre.key in (base.theatre, unit.theatre):
        return None
    if unit.service == Service.STATIC_AA or unit.duty:
        return Refusal(f"{name} cannot leave {base.name} this month.")
    reached = land.routes(base.key, rail=False)
    if any(world.get(City, key).theatre == theatre.key for key in reached):
        return None
    return Refusal(f"No way over land leads from {base.name} to {theatre.name}.")


class CommitToTheatre(Order):
    """Put units in a theatre's scenario, this month and until you change it. It must be the
    theatre of their base, or one that they can reach over land through friendly cities. They draw
    their supply there."""

    title = "Commit to a theatre"
    rule = ASSIGNMENT
    wording = ("Commit {units} to {theatre}", ", at {position}")

    units = Units()
    theatre = any_theatre()
    position = Maybe(Words("Position", help="A hex, or where the GM should place them."))

    def carry_out(self, turn: Turn) -> None:
        land, failed, theatre = traffic_of(turn, self.nation).map, [], self.theatre
        hex = as_hex(self.position or "")
        for unit in self.units:
            try:
                if refusal := obstacle(turn, land, unit, theatre):
                    raise refusal
                if hex:
                    require_airfield(turn, unit, unit.place, theatre.key, hex)
            except Refusal as why:
                failed.append((unit, why))
                continue
            kept = unit.position if unit.theatre == theatre.key else ""
            unit.committed, unit.theatre = True, theatre.key
            unit.position = hex or self.position or kept
        leave_out(turn, done := len(self.units) - len(failed), failed)
        turn.note(f"{counted(done, 'unit')} committed.")


class WithdrawFromTheatre(Order):
    """Take units out of their scenario and back to their bases."""

    title = "Withdraw from a theatre"
    rule = ASSIGNMENT
    wording = ("Withdraw {units} from the scenario",)

    units = Units()

    def carry_out(self, turn: Turn) -> None:
        if not (committed := [unit for unit in self.units if unit.committed]):
            raise Refusal("No unit named is committed to a theatre.")
        land, failed = traffic_of(turn, self.nation).map, []
        for unit in committed:
            base = turn.get(City, unit.place)
            if not nearest(land.routes(base.key, rail=False), cities_in(turn, unit.theatre)):
                failed.append((unit, Refusal(f"No way over land leads back to {base.name}.")))
            else:
                unit.committed, unit.theatre, unit.position = False, base.theatre, ""
        leave_out(turn, done := len(committed) - len(failed), failed)
        turn.note(f"{counted(done, 'unit')} withdrawn.")
        bases = {unit.place for unit in committed if unit.icon == Icon.AIR and not unit.committed}
        for place in sorted(bases):
            if warning := crowding(turn, self.nation, place):
                turn.warn(warning)


def lift_between(traffic: Traffic, place: str, front: Collection[str]) -> list[Carrier]:
    """The trains and trucks that can work between a city and a theatre."""
    return [
        carrier
        for kind, rail in ((Category.RAIL.value, True), (TRUCK, False))
        if nearest(traffic.map.routes(place, rail=rail), front)
        for carrier in traffic.carriers(kind, place)
    ]


def not_replacements(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category in LIFT:
        return Refusal(f"{item.name} is lift, and replaces nothing in a unit.")
    return None


def stocks_for(traffic: Traffic, front: Collection[str]) -> dict[str, list[Stock]]:
    """By type, the stocks that are in a theatre or linked to it, nearest first."""
    world, ranked = traffic.world, []
    foes = enemies(world, traffic.nation)
    for stock in world.of(Stock, traffic.nation):
        if stock.kind != Condition.READY or world.get(City, stock.place).nation in foes:
            continue
        if stock.amount and (route := nearest(traffic.map.routes(stock.place, rail=False), front)):
            ranked.append((route.length, stock.key))
    stocks: dict[str, list[Stock]] = {}
    for _, key in sorted(ranked):
        stock = world.get(Stock, key)
        stocks.setdefault(stock.equipment, []).append(stock)
    return stocks


class SendReplacements(Order):
    """Put equipment from your stockpile on hand in a theatre, to make up its losses. It comes from
    the nearest cities, and needs rail or trucks unless it is in the theatre already. What is not
    used stays there."""

    title = "Send replacements to a theatre"
    rule = ASSIGNMENT
    wording = ("Send {equipment} to {theatre} as replacements",)

    theatre = any_theatre()
    equipment = Quantities(stocked_type("Equipment", not_replacements))

    def carry_out(self, turn: Turn) -> None:
        traffic, front = traffic_of(turn, self.nation), cities_in(turn, self.theatre.key)
        stocks, total = stocks_for(traffic, front), 0
        short: list[Refusal] = []
        self.carried: Number = 0
        for item, wanted in self.equipment:
            sources = stocks.get(item.key, [])
            held, sent = sum(int(traffic.idle(stock)) for stock in sources), 0
            for stock in sources:
                sent += self._send(turn, traffic, front, stock, wanted - sent)
            total += sent
            if sent < wanted:
                lacks_lift = sent < held
                why = "no lift is left for more" if lacks_lift else "no more is in stock in reach"
                reason = f"{item.name}: {sent:,} of {wanted:,}, as {why}."
                short.append(Refusal(reason, CAPACITY if lacks_lift else ""))
        if short and not total:
            raise Refusal(" ".join(one.reason for one in short), short[0].rule)
        for one in short:
            turn.cut(one.reason, one.rule)
        lift = figure(ceil(self.carried))
        turn.note(f"It needs {lift} lift." if self.carried else "It needs no lift.")

    def _send(
        self, turn: Turn, traffic: Traffic, front: Collection[str], stock: Stock, wanted: int
    ) -> int:
        item, month = turn.get(Equipment, stock.equipment), whole_month(turn)
        count = min(wanted, int(traffic.idle(stock)))
        if count and stock.place not in front and item.weight:
            lift = [
                one for one in lift_between(traffic, stock.place, front) if one.key != stock.key
            ]
            count = min(count, traffic.room(lift, month) // item.weight)
            traffic.take(lift, month, count * item.weight)
            self.carried += count * item.weight
        working = f"Replacements, from {turn.name(City, stock.place)} to {self.theatre.name}"
        turn.post(stock, -count, working)
        turn.post(Replacements.of(turn, self.nation, self.theatre.key, item.key), count, working)
        return count


class ReturnReplacements(Order):
    """Take replacements back into the stockpile of a city. One outside their theatre needs rail or
    trucks to fetch them."""

    title = "Return replacements to stock"
    rule = ASSIGNMENT
    wording = ("Return {count} × {goods} to stock at {city}",)

    goods = own_goods("Replacements", Replacements)
    count = Count("How many")
    city = friendly_city("To")

    def carry_out(self, turn: Turn) -> None:
        goods, city, month = self.goods, self.city, whole_month(turn)
        item, traffic = turn.get(Equipment, goods.equipment), traffic_of(turn, self.nation)
        each = 0 if city.theatre == goods.theatre else item.weight
        lift = lift_between(traffic, city.key, cities_in(turn, goods.theatre))
        title = f"Lift between {turn.name(Theatre, goods.theatre)} and {city.name}"
        needs: list[Need] = [
            FromAccount(turn, 1, "", goods),
            FromAllowance(turn, each, CAPACITY, self.key, title, traffic.room(lift, month)),
        ]
        count = ration(turn, self.count, f"{item.name}, back to {city.name}", needs)
        traffic.take(lift, month, count * each)
        stock = Stock.of(turn, self.nation, city.key, item.key, Condition.READY.value)
        turn.post(stock, count, f"Replacements back from {turn.name(Theatre, goods.theatre)}")
