"""What is taken, damaged, destroyed or got away when a city falls."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaign.engine.inputs import Count, Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import R, World
from campaign.figures import LARGEST, Number, counted, figure, listed
from diplomacy.wars import enemies
from economy.models import Delivery, LocalAccount, MachineTools, Stock, Supply, ToolKind
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.conquest import plunder
from rulesets.grand_strategy.conquest.plunder import move, part_of, strength_part, twin
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.models import City, Equipment, Munitions, Nation, ShipCredit, ToolOrder
from rulesets.grand_strategy.models.conquest import DamagedTools
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.forces import Service, Unit
from rulesets.grand_strategy.models.sea import Battery, TaskForce
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.sea import task_forces
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import nearest
from rulesets.grand_strategy.transport.network import friendly_cities

GOODS: tuple[type[LocalAccount], ...] = (DamagedTools, MachineTools, Munitions, Supply, Stock)
VALUES = ("population", "income", "spending_cap")


def percent(label: str) -> Count:
    return Count(f"{label}, in per cent", 0, 100, default=0)


class Spoils(Question):
    """Shares round down for each type. Industry, supply, equipment and batteries that are not
    taken or damaged are destroyed. Transport, ships and units that are left get away if they have
    anywhere to go. The percentages suggested are ours."""

    rule = "capture-spoils"

    population = Count("Population", 0, LARGEST)
    income = Count("Income", 0)
    spending_cap = Count("Spending cap", 0)
    sets_taken = percent("Tool sets taken whole")
    sets_damaged = percent("Tool sets taken damaged")
    lines_taken = percent("Production lines taken whole")
    lines_damaged = percent("Production lines taken damaged")
    munitions = percent("Munitions industry taken")
    supply = percent("Stockpiled supply taken")
    released = Count("Units of released supply taken", 0, default=0)
    stock = percent("Equipment taken")
    lift = percent("Shipping, rail and air transport taken")
    batteries = percent("Coastal batteries taken")
    ships_taken = percent("Warships in port taken")
    ships_sunk = percent("Warships in port sunk")
    units_lost = Tick("The units based here are lost with it")

    def check(self, world: World) -> None:
        for field, total in (
            ("sets_damaged", self.sets_taken + self.sets_damaged),
            ("lines_damaged", self.lines_taken + self.lines_damaged),
            ("ships_sunk", self.ships_taken + self.ships_sunk),
        ):
            if total > 100:
                raise Refusal(f"This and the share taken come to {total}%.", field=field)


@dataclass
class Sack:
    """One fallen city, and all in it that belongs to the loser or the captor's other enemies."""

    turn: Turn
    city: City
    loser: str
    fell_in: int

    @cached_property
    def losers(self) -> set[str]:
        return {self.loser, *enemies(self.turn, self.city.nation)}

    def here(self, model: type[R]) -> list[R]:
        rows = self.turn.rows(model).values()
        there = (row for row in rows if vars(row)["place"] == self.city.key)
        return [row for row in there if not self.losers.isdisjoint(row.owners())]

    def refuge(self, nation: str, *, by_sea: bool = False) -> City | None:
        """Its own nearest city or, failing that, an ally's."""
        if self.awaits_settlement(nation):
            return None
        friendly = [self.turn.get(City, key) for key in friendly_cities(self.turn, nation)]
        friendly = plunder.ports(friendly) if by_sea else friendly
        return nearest([c for c in friendly if c.nation == nation] or friendly, self.city)

    def gather(self) -> None:
        """What was on its way here shares the city's fate. Unfinished tools are simply lost."""
        turn = self.turn
        ledgers = {ShipCredit.table().name, *(model.table().name for model in GOODS)}
        for delivery in self.here(Delivery):
            if delivery.ledger in ledgers:
                turn.post(delivery.account(turn), delivery.amount, "On its way as the city fell")
                turn.remove(delivery)
        for job in self.here(ToolOrder):
            turn.tell([job.nation], f"Lost with {self.city.name}: {job.label(turn)}.")
            turn.remove(job)
        for credit in self.here(ShipCredit):
            turn.post(credit, -credit.amount, f"Lost with {self.city.name}")

    def catch_forces(self) -> None:
        """A force in the port is caught there, and one that was coming for cargo is too late."""
        turn, city = self.turn, self.city
        for force in turn.all(TaskForce):
            if force.nation not in self.losers:
                continue
            if force.port == city.key:
                plunder.dock(turn, force, city)
            elif force.quay == city.key:
                task_forces.clear_quay(turn, force)
                task_forces.set_legs(turn, force, ())
                turn.tell([force.nation], f"{city.name} has fallen, so {force.name} needs orders.")

    def released_supply(self) -> int:
        """The city's part of what its theatre was given, for the turns still to play."""
        turn, city, turns = self.turn, self.city, book(self.turn).month_turns
        given = turn.find(ForceSupply, f"{self.loser}:{city.theatre}")
        others = sum(other.theatre == city.theatre for other in turn.of(City, self.loser))
        return given.released * (turns - self.fell_in) // (turns * (others + 1)) if given else 0

    def facts(self) -> dict[str, str]:
        turn = self.turn
        facts = {"Fell in turn": f"{self.fell_in} of {book(turn).month_turns}"}
        for model in GOODS:
            if held := [goods for goods in self.here(model) if goods.amount]:
                counts = (f"{figure(goods.amount)} × {goods.what(turn)}" for goods in held)
                facts[model.table().title] = listed(counts)
        if guns := sum(battery.amount for battery in self.here(Battery)):
            facts["Coastal batteries"] = figure(guns)
        if groups := self.ships_in_port():
            facts["In port"] = listed(f"{figure(g.amount)} × {g.label(turn)}" for g in groups)
        if units := self.here(Unit):
            facts["Based here"] = counted(len(units), "unit")
        return facts

    def suggestion(self) -> dict[str, Any]:
        figures = book(self.turn)
        taken = min(100, figures.spoils_taken)
        whole = ("sets_taken", "lines_taken", "munitions", "supply", "stock", "batteries")
        damaged = min(100 - taken, figures.spoils_damaged)
        return {
            **{name: getattr(self.city, name) for name in VALUES},
            **dict.fromkeys(whole, taken),
            **dict.fromkeys(("sets_damaged", "lines_damaged"), damaged),
            "released": self.released_supply(),
            "lift": min(100, figures.lift_taken),
            "ships_taken": 0,
            "ships_sunk": 0,
            "units_lost": False,
        }

    def share_goods(self, spoils: Spoils) -> None:
        turn, captor, taken = self.turn, self.city.nation, f"Taken with {self.city.name}"
        shares = {
            ToolKind.SET.value: (spoils.sets_taken, spoils.sets_damaged),
            ToolKind.LINE.value: (spoils.lines_taken, spoils.lines_damaged),
        }
        for wrecks in self.here(DamagedTools):
            kept = part_of(wrecks.amount, sum(shares[wrecks.kind]))
            move(turn, wrecks, twin(turn, wrecks, nation=captor), kept, taken)
        for tools in self.here(MachineTools):
            whole = part_of(tools.amount, shares[tools.kind][0])
            damaged = part_of(tools.amount, sum(shares[tools.kind])) - whole
            wrecks = DamagedTools.of(turn, captor, tools.place, tools.equipment, tools.kind)
            move(turn, tools, twin(turn, tools, nation=captor), whole, taken)
            move(turn, tools, wrecks, damaged, f"{taken}, damaged")
        for model, share in ((Munitions, spoils.munitions), (Supply, spoils.supply)):
            for goods in self.here(model):
                kept = part_of(goods.amount, share)
                move(turn, goods, twin(turn, goods, nation=captor), kept, taken)
        supply = Supply.of(turn, captor, self.city.key)
        turn.post(supply, spoils.released, f"{taken}, from supply released to the enemy's units")
        for battery in self.here(Battery):
            guns = strength_part(battery.amount, spoils.batteries)
            move(turn, battery, twin(turn, battery, nation=captor), guns, taken)
        for rest in [*self.here(Battery), *(one for kind in GOODS for one in self.here(kind))]:
            if not (isinstance(rest, Stock) and self._share_stock(rest, spoils)):
                turn.post(rest, -rest.amount, f"Destroyed as {self.city.name} fell")

    def _share_stock(self, stock: Stock, spoils: Spoils) -> bool:
        """Give the captor its share, and say whether the rest gets away."""
        turn = self.turn
        is_lift = turn.get(Equipment, stock.equipment).category in LIFT
        count = part_of(stock.amount, spoils.lift if is_lift else spoils.stock)
        prize = plunder.as_captured(turn, stock, self.city.nation)
        move(turn, stock, prize, count, f"Taken with {self.city.name}")
        if not is_lift:
            return False
        if to := self.refuge(stock.nation, by_sea=plunder.is_shipping(turn, stock)):
            working = f"Got away from {self.city.name} to {to.name}"
            move(turn, stock, twin(turn, stock, place=to.key), stock.amount, working)
        return self.awaits_settlement(stock.nation)

    def awaits_settlement(self, nation: str) -> bool:
        """With its last city gone, what a nation has left is for the ruling on its defeat."""
        return not self.turn.of(City, nation) and self.turn.get(Nation, nation).defeated is None

    def ships_in_port(self) -> list[NavalGroup]:
        away = {key for force in self.turn.all(TaskForce) for key in force.groups}
        return [group for group in self.here(NavalGroup) if group.amount and group.key not in away]

    def clear_port(self, spoils: Spoils) -> None:
        turn, city = self.turn, self.city
        for group in self.ships_in_port():
            taken = strength_part(group.amount, spoils.ships_taken)
            gone = strength_part(group.amount, spoils.ships_taken + spoils.ships_sunk)
            sunk: Number = gone - taken
            if not (self.refuge(group.nation, by_sea=True) or self.awaits_settlement(group.nation)):
                sunk = group.amount - taken
            plunder.hand_over_ships(turn, group, taken, city.nation, city.key, "Taken in port")
            turn.post(group, -sunk, f"Sunk as {city.name} fell")
        for group in self.here(NavalGroup):
            if group.amount and (port := self.refuge(group.nation, by_sea=True)):
                group.place = port.key
                turn.tell([group.nation], f"{group.label(turn)} is now based at {port.name}.")
        for force in turn.all(TaskForce):
            if force.home == city.key and force.nation in self.losers:
                force.home = (self.refuge(force.nation, by_sea=True) or city).key

    def clear_units(self, spoils: Spoils) -> None:
        """Static AA cannot get away, and units at sea cannot be caught."""
        turn, name, based = self.turn, self.city.name, self.here(Unit)
        aboard = {key for force in turn.all(TaskForce) if not force.quay for key in force.units}
        for nation in sorted({unit.nation for unit in based}):
            units, to = [unit for unit in based if unit.nation == nation], self.refuge(nation)
            fixed = [unit for unit in units if unit.service == Service.STATIC_AA]
            trapped = to is None and not self.awaits_settlement(nation)
            ashore = [unit for unit in units if unit.key not in aboard]
            if lost := ashore if spoils.units_lost or trapped else fixed:
                turn.tell([nation], f"Lost with {name}: {listed(u.label(turn) for u in lost)}.")
                disband(turn, lost, f"Lost with {name}")
            if to and (left := [unit for unit in units if turn.find(Unit, unit.key)]):
                plunder.rebase(left, to)
                fallen_back = f"{counted(len(left), 'unit')} fell back from {name} to {to.name}."
                turn.tell([nation], fallen_back)


@rule("capture-spoils")
def take_spoils(turn: Turn, city: City, loser: str, fell_in: int, subject: str) -> None:
    """Call it once the city has its new holder."""
    sack = Sack(turn, city, loser, fell_in)
    sack.gather()
    sack.catch_forces()
    text = f"What does {turn.name(Nation, city.nation)} get with {city.name}?"
    if spoils := turn.ask(Spoils, loser, subject, text, sack.facts(), sack.suggestion()):
        for name in VALUES:
            setattr(city, name, getattr(spoils, name))
        sack.share_goods(spoils)
        sack.clear_port(spoils)
        sack.clear_units(spoils)
