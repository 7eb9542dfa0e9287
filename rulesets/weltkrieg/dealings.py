"""What allies can trade and lend, what agents can find out, and treaties that the war breaks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from diplomacy.feature import Diplomacy
from diplomacy.intelligence import Finding
from diplomacy.treaties import break_by_war
from diplomacy.wares import Leg, Move, Points, Ware
from economy.models import Supply
from rulesets.weltkrieg.economy import allotting
from rulesets.weltkrieg.economy.channels import find_way
from rulesets.weltkrieg.economy.survey import MATERIALS, noun, surveyed
from rulesets.weltkrieg.models.economy import (
    Build,
    Demoralization,
    Manpower,
    ProductionPoints,
    Stockpile,
)
from rulesets.weltkrieg.models.map import Resource
from rulesets.weltkrieg.models.politics import Power, Side
from rulesets.weltkrieg.sides import at_war, enemies, friends, members


@dataclass(frozen=True)
class Resources(Points):
    """They go as any that are sent to an ally, in what is left of the month's quotas."""

    def check(self, world: World, leg: Leg) -> None:
        if leg.receiver not in friends(world, leg.giver):
            reason = "Only allies pass resources to each other. Import from a neutral instead."
            raise Refusal(reason, "import-route")

    def prepare(self, turn: Turn, leg: Leg) -> Move:
        lot = allotting.Lot(leg.giver, leg.giver, leg.receiver, self.key, leg.amount)
        lot.crossing = find_way(surveyed(turn), leg.giver, leg.receiver, None)
        if turn.knows(leg.giver):
            for limit in (allotting.from_stock, allotting.by_sea):
                limit(turn, [lot])
                if lot.cuts:
                    raise lot.cuts[0]
        book = super().prepare(turn, leg)

        def move() -> None:
            book()
            for note in allotting.land(turn, lot):
                turn.tell([leg.giver], note)

        return move


def _stockpile(resource: str, world: World, nation: str) -> Stockpile:
    return Stockpile.of(world, nation, resource)


def wares(world: World) -> Iterator[Ware]:
    return (Resources(kind, noun(kind), partial(_stockpile, kind)) for kind in Resource.values)


def stockpiles(world: World, nation: str) -> Iterator[Finding]:
    return (Finding(Stockpile.of(world, nation, kind).amount, noun(kind)) for kind in MATERIALS)


def production(world: World, nation: str) -> Iterator[Finding]:
    for pool in world.of(ProductionPoints, nation):
        yield Finding(pool.amount, pool.label(world).lower())
    builds = [build.label(world) for build in world.of(Build, nation)]
    yield Finding(len(builds), "builds on the production track", "; ".join(builds))
    yield Finding(sum(one.amount for one in world.of(Supply, nation)), "supply points")


def home_front(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(Manpower.of(world, nation).amount, "manpower")
    yield Finding(Demoralization.of(world, nation).amount, "DM")


def sides(world: World, nation: str) -> dict[str, list[str]]:
    return {str(side.label): members(world, side.value) for side in Side}


def break_treaties_by_entry(turn: Turn) -> None:
    for nation in turn.rows(Power):
        if not at_war(turn.before, nation):
            for enemy in enemies(turn, nation):
                break_by_war(turn, nation, enemy)


DEALINGS = Diplomacy(
    wares=wares,
    topics={"Stockpiles": stockpiles, "Production": production, "Home front": home_front},
    enemies=enemies,
    sides=sides,
)
