"""Which factories run, and what they make."""

from collections.abc import Iterable
from itertools import takewhile

from campaign.engine.inputs import Many, Pick, Ranked, not_owned
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure, listed
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.economy.food import flag
from rulesets.weltkrieg.economy.survey import MATERIALS, noun, surveyed
from rulesets.weltkrieg.models.economy import ProductionPoints, Stockpile
from rulesets.weltkrieg.models.map import Factory, Product
from rulesets.weltkrieg.models.politics import Morale, Power
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.territory import factory_groups, network_rank, rail_parts


def level(world: World, factory: Factory) -> int:
    base, morale = 1 if factory.captured else factory.level, world.get(Power, factory.nation).morale
    if morale == Morale.COLLAPSED:
        return max(1, base // book(world).collapse_divisor)
    return max(1, base - book(world).shaken_levels) if morale == Morale.SHAKEN else base


def described(world: World, nation: str, factory: Factory) -> str:
    return f"{factory.kind}, level {level(world, factory)}"


def names(factories: Iterable[Factory]) -> str:
    return listed(factory.name for factory in factories)


def _tied(world: World, nation: str) -> list[list[Factory]]:
    groups = factory_groups(world, nation)
    return [group for group in groups if network_rank(group) == network_rank(groups[0])]


class ChooseNetwork(Question):
    """The parts have as many factories and as many levels. Only the one that you pick works, and
    your choice holds for as long as they tie. A factory outside them leaves it to the first."""

    rule = "factory-network"

    factory = Pick("The network is the part with", Factory, not_owned)


@rule("factory-network")
def settle_network(turn: Turn, nation: str) -> None:
    power, tied = turn.get(Power, nation), _tied(turn, nation)
    if len(tied) < 2:
        power.network = ""
    elif power.network not in rail_parts(turn, nation)[tied[0][0].place]:
        pools = (ProductionPoints.of(turn, nation, kind) for kind in Product.values)
        stocks = (Stockpile.of(turn, nation, kind) for kind in MATERIALS)
        turn.doubt("The GM will rule which part of your network works.", *pools, *stocks)
        text = f"{power.name}'s factories are split into equal parts. Which is the network?"
        facts = {f"Part {number}": names(group) for number, group in enumerate(tied, 1)}
        suggestion = {"factory": tied[0][0].key}
        if answer := turn.ask(ChooseNetwork, nation, nation, text, facts, suggestion):
            power.network = answer.factory.place


class Priorities(dict[str, "FactoryPriority"]):
    """By nation."""


class FactoryPriority(WarOrder):
    """Say which factories get iron, coal and special metals when there is too little for all.
    Naval factories always come first. Those that you leave out follow, highest level first."""

    title = "Factory priority"
    rule = "factory-inputs"
    wording = ("Factory priority", ": supply first {factories}", "; leave idle {idle}")
    standing = single = True

    factories = Ranked(
        Pick("Supply in this order", Factory, not_owned, detail=described), required=False
    )
    idle = Many(Pick("Leave idle", Factory, not_owned, detail=described), required=False)

    def check(self, world: World) -> None:
        super().check(world)
        if not (self.factories or self.idle):
            raise Refusal("Rank some factories, or tick some to leave idle.", field="factories")
        ranked = {factory.key for factory in self.factories}
        if both := [factory for factory in self.idle if factory.key in ranked]:
            raise Refusal(f"Either rank {names(both)} or leave it idle.", field="idle")

    def carry_out(self, turn: Turn) -> None:
        turn.scratch(Priorities)[self.nation] = self
        ahead = sum(1 for _ in takewhile(is_naval, self.factories))
        if moved := list(filter(is_naval, [*self.factories[ahead:], *self.idle])):
            reason = f"Naval factories are supplied first, so the list opens with {names(moved)}."
            turn.cut(reason, "naval-factories-first")


def is_naval(factory: Factory) -> bool:
    return factory.kind == Product.NAVAL


def _queue(turn: Turn, nation: str) -> list[Factory]:
    order = turn.scratch(Priorities).get(nation)
    ranks = {one.key: rank for rank, one in enumerate(order.factories if order else ())}
    idle = {one.key for one in order.idle if not is_naval(one)} if order else ()

    def place(factory: Factory) -> tuple[bool, int, int, bool]:
        rank = ranks.get(factory.key, len(ranks))
        return not is_naval(factory), rank, -level(turn, factory), factory.kind == Product.SUPPLY

    return sorted((one for one in surveyed(turn)[nation].network if one.key not in idle), key=place)


def _report_stoppages(turn: Turn, nation: str) -> None:
    country = surveyed(turn)[nation]
    if country.captured:
        text = f"In enemy hands, and idle: {names(country.captured)}."
        turn.tell([nation], text, "captured-factory")
    if country.cut_off:
        text = f"Cut off from the network, and idle: {names(country.cut_off)}."
        turn.tell([nation], text, "factory-network")


@rule("factory-inputs")
def run_factories(turn: Turn, nation: str) -> None:
    queue, inputs = _queue(turn, nation), book(turn).factory_inputs
    stocks = {resource: Stockpile.of(turn, nation, resource) for resource in MATERIALS}
    enough = (stock.amount // inputs[kind] for kind, stock in stocks.items() if inputs[kind])
    count = min([len(queue), *enough])
    running, starved = queue[:count], queue[count:]
    for kind, stock in stocks.items():
        working = f"{figure(inputs[kind])} for each of the factories that ran, {count} in all"
        turn.post(stock, -inputs[kind] * count, working)
    for product in (Product.WEAPONRY, Product.SUPPLY):
        makers = {one.key: level(turn, one) for one in running if one.kind == product}
        working = "Made by " + listed(f"{turn.name(Factory, k)} ({n})" for k, n in makers.items())
        if (power := turn.get(Power, nation)).shaken:
            working += f", with the nation {power.morale}"
        pool = ProductionPoints.of(turn, nation, product.value)
        turn.post(pool, sum(makers.values()), working, "factory-output")
    if starved:
        lacking = [kind for kind, stock in stocks.items() if stock.amount < inputs[kind]]
        turn.lack(nation, f"Idle for lack of {listed(map(noun, lacking))}: {names(starved)}.")
        for factory in starved:
            shortage = flag(turn, nation, factory.place, lacking)
            shortage.factories = [*shortage.factories, factory.key]
    _report_stoppages(turn, nation)
