"""What nations can trade and lend, and what their agents can find out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from diplomacy.feature import Diplomacy
from diplomacy.intelligence import Finding
from diplomacy.wares import Leg, Move, Plain, Points, Receipts, Ware
from economy.models import (
    Condition,
    EconomyPoints,
    LocalAccount,
    MachineTools,
    ResearchProject,
    Stock,
    Supply,
    ToolKind,
)
from economy.paying import Need, allowed, take
from military.models.fleets import GroupKind, Hull, NavalGroup
from rulesets.grand_strategy.consignments import Consignment, Route
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.economics.income import city_income
from rulesets.grand_strategy.models import AtomicProject, City, Design, Equipment, Munitions, Nation
from rulesets.grand_strategy.models.equipment import Source
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import give_design
from rulesets.grand_strategy.transport.hauls import require_suitable


@dataclass(frozen=True)
class Freight(Ware):
    """It goes whole, from the giver's largest stockpile that can send it, by the first route."""

    ledger: type[LocalAccount]
    sort: tuple[str, ...] = ()
    """The rest of its accounts' identity, after the nation and the place."""

    carried = True

    def in_words(self, amount: int) -> str:
        return f"{figure(amount)} × {self.name}"

    def _stockpiles(self, world: World, nation: str) -> list[LocalAccount]:
        own = world.of(self.ledger, nation)
        held = (one for one in own if one.key == ":".join([nation, one.place, *self.sort]))
        return sorted(held, key=lambda one: -one.amount)

    def held(self, world: World, nation: str) -> Number:
        return sum(one.amount for one in self._stockpiles(world, nation))

    def _way(self, turn: Turn, leg: Leg, city: City) -> tuple[Consignment, list[Need]]:
        piles = [one for one in self._stockpiles(turn, leg.giver) if one.amount >= leg.amount]
        hitches: dict[str, Refusal] = {}
        for goods, route in product(piles, Route.values):
            cargo = Consignment(turn, goods, city, route)
            try:
                require_suitable(turn, goods, route, "")
                if binding := allowed(leg.amount, needs := cargo.needs(leg.amount))[1]:
                    raise binding.shortfall(leg.amount)
            except Refusal as refusal:
                hitches.setdefault(route, refusal)
            else:
                return cargo, needs
        why = " ".join(f"By {route}: {hitch.reason}" for route, hitch in hitches.items())
        raise Refusal(why or f"No one stockpile of yours holds {leg}.")

    def prepare(self, turn: Turn, leg: Leg) -> Move:
        city, sender = turn.get(City, leg.place), turn.name(Nation, leg.giver)
        if turn.knows(leg.giver):
            cargo, needs = self._way(turn, leg, city)
        else:
            unseen = self.ledger.of(turn, leg.giver, city.key, *self.sort)
            cargo, needs = Consignment(turn, unseen, city, Route.RAIL), []
        if binding := allowed(leg.amount, crews := cargo.manning())[1]:
            raise Plain(binding.shortfall(leg.amount).reason, binding.rule)
        cargo.require_leave(leg.amount, leg.subject, "A trade that both have accepted", paid=True)

        def move() -> None:
            take([*needs, *crews], leg.amount, f"{cargo.working}, {leg.why}")
            cargo.dispatch(leg.amount, sender)

        return move


@dataclass(frozen=True)
class Licence(Ware):
    equipment: str

    def in_words(self, amount: int) -> str:
        return f"the {self.name}"

    def held(self, world: World, nation: str) -> Number:
        return int(bool(world.find(Design, f"{nation}:{self.equipment}")))

    def check(self, world: World, leg: Leg) -> None:
        if leg.amount != 1:
            raise Refusal("A design is handed over once. Give 1 as its amount.")

    def prepare(self, turn: Turn, leg: Leg) -> Move:
        if turn.knows(leg.giver) and not self.held(turn, leg.giver):
            raise Refusal(f"You do not have {leg}.")
        receive = partial(give_design, turn, leg.receiver, self.equipment, Source.BOUGHT)
        return partial(turn.scratch(Receipts).append, receive)


def wares(world: World) -> Iterator[Ware]:
    yield Points("ep", "EP", EconomyPoints.of)
    yield Freight("supply", "Supply", Supply)
    yield Freight("munitions", "Munitions industry", Munitions)
    for item in sorted(world.all(Equipment), key=lambda item: item.name.casefold()):
        key, name = item.key, item.name
        yield Freight(f"stock:{key}", name, Stock, (key, Condition.READY.value))
        for kind in ToolKind:
            tools = f"{name} {kind.label.lower()}"
            yield Freight(f"{kind.value}:{key}", tools, MachineTools, (key, kind.value))
        if not item.common:
            yield Licence(f"design:{key}", f"{name} design", key)


def economy(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(EconomyPoints.of(world, nation).amount, "EP in reserve")
    yield Finding(city_income(world, nation), "EP of income")


def manpower(world: World, nation: str) -> Iterator[Finding]:
    return (Finding(pool.amount, pool.unit()) for pool in pools(world, nation))


def morale(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(morale_of(world, nation).amount, "morale")


def supply(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(sum(one.amount for one in world.of(Supply, nation)), "supply units")


def fleet(world: World, nation: str) -> Iterator[Finding]:
    groups = world.of(NavalGroup, nation)
    for kind in GroupKind.values:
        yield Finding(sum(group.amount for group in groups if group.kind == kind), f"{kind} groups")


def stockpile(world: World, nation: str) -> Iterator[Finding]:
    counts: Counter[str] = Counter()
    for stock in world.of(Stock, nation):
        counts[world.name(Equipment, stock.equipment)] += int(stock.amount)
    return (Finding(count, name) for name, count in counts.items())


def projects(world: World, nation: str) -> Iterator[Finding]:
    for what, kinds in (("research projects", (ResearchProject, AtomicProject)), ("hulls", [Hull])):
        labels = [row.label(world) for kind in kinds for row in world.of(kind, nation)]
        yield Finding(len(labels), what, "; ".join(labels))


DEALINGS = Diplomacy(
    wares=wares,
    topics={
        "Economy": economy,
        "Manpower": manpower,
        "Morale": morale,
        "Supply": supply,
        "Naval groups": fleet,
        "Stockpile": stockpile,
        "Projects": projects,
    },
)
