"""Bounds on ports, pipelines, shipping and lift."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.weltkrieg.bounds.economies import outside
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Lift, Pipeline, Role, Ships
from rulesets.weltkrieg.nations import BRITAIN, FRANCE
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.pipelines import measure
from rulesets.weltkrieg.shipping.sustainment import Sustainment
from rulesets.weltkrieg.sides import ENTENTE, SIDES, members

MERCHANT_MARGIN = Fraction(5, 4)
FEWEST_TRANSPORTS, LIFT = 12, (6, 24)


def _docked(world: World, nation: str, role: Role) -> int:
    return int(sum(ships.amount for ships in world.of(Ships, nation) if ships.role == role))


def western_powers_have_ports(world: World) -> Iterator[str]:
    least, survey = book(world).resource_port_level, Survey(world)
    fit = {port.key for port in world.all(Port) if port.working and port.level >= least}
    for power in world.all(Power):
        if power.key in (BRITAIN, FRANCE) and fit.isdisjoint(survey[power.key].heartland):
            yield f"{power.name} has no railway to a working port of level {least} or more."


def pipelines_are_allowed(world: World) -> Iterator[str]:
    for pipeline in world.all(Pipeline):
        try:
            measure(world, pipeline)
        except Refusal as refusal:
            yield f"The pipeline from {pipeline.name} cannot run. {refusal.reason}"


def merchants_cover_units_abroad(world: World) -> Iterator[str]:
    needed = Counter[str]()
    for side in SIDES:
        sustainment = Sustainment(world, side, world.now)
        for key, why in sustainment.wanting.items():
            unit = world.get(Unit, key)
            yield f"{world.name(Power, unit.nation)}'s {unit.name} is not sustained: {why}."
        for load in sustainment.loads:
            needed[load.pipeline.nation] += load.price(load.equivalents)
    for nation, need in needed.items():
        piped = sum(pipeline.points for pipeline in world.of(Pipeline, nation))
        if (held := piped + _docked(world, nation, Role.MERCHANT)) < MERCHANT_MARGIN * need:
            yield (
                f"{world.name(Power, nation)}'s units abroad take {need} of its {held} merchant "
                "points. It should have a quarter more than they take."
            )


def entente_can_move_troops(world: World) -> Iterator[str]:
    nations = members(world, ENTENTE)
    transports = sum(_docked(world, nation, Role.TRANSPORT) for nation in nations)
    if transports < FEWEST_TRANSPORTS:
        yield f"The Entente's transport points are {transports}, not {FEWEST_TRANSPORTS} or more."
    lift = int(sum(Lift.of(world, nation).amount for nation in nations))
    yield from outside("The Entente's amphibious lift", lift, LIFT)
