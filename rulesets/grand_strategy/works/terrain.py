"""What the GM says of a hex, and what it costs to build there."""

from typing import Any, NamedTuple

from campaign.engine.inputs import Count, OneOf, Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from economy.models import EconomyPoints
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.works import WAYS, Job, Paving, Survey
from rulesets.grand_strategy.settings import book


class DescribeHex(Question):
    """Read these off the map. The app has none, so it can only suggest open ground. Your answer
    is kept among the hex surveys, and you are asked again only about a hex that was muddy."""

    rule = "engineer-work-limits"

    ground = Count("Truck entry cost with no road, river or mud", 1, 99)
    river = Count("More for a river", 0, 99, default=0)
    super_river = Tick("Super river")
    mud = Count("More for mud", 0, 99, default=0)
    road = OneOf("Road", Paving, default=Paving.NONE.value)
    railway = Tick("Railway")


def _facts(source: Survey | DescribeHex) -> dict[str, Any]:
    return {name: getattr(source, name) for name in DescribeHex.inputs}


def _known(turn: Turn, nation: str, hex: str) -> Survey | None:
    """A nation's own survey or else the latest, with any way that another has built since."""
    found = [row for key in turn.rows(Nation) if (row := turn.find(Survey, f"{key}:{hex}"))]
    if not found:
        return None
    known = max(found, key=lambda row: (row.nation == nation and not row.mud, row.made)).clone()
    known.road = max((row.road for row in found), key=Paving.values.index)
    known.railway = any(row.railway for row in found)
    return known


def survey(turn: Turn, nation: str, hex: str, job: str) -> Survey:
    """The facts of a hex. They are kept even if the order fails, to spare the GM a second look."""
    known = _known(turn, nation, hex)
    if known and (not known.mud or known.made == turn.now):
        facts = _facts(known)
    else:
        road = Paving.ROAD if job == Job.IMPROVED_ROAD else Paving.NONE
        facts = _facts(known or Survey(road=road.value))
        turn.doubt("The GM will say what the ground is like.", EconomyPoints.of(turn, nation))
        if turn.forecast_for:
            return Survey(nation=nation, hex=hex, **facts)
        text = f"What is hex {hex} like?"
        asker = {"Builder": turn.name(Nation, nation), "Work": str(Job(job).label)}
        if answer := turn.ask(DescribeHex, nation, hex, text, asker, facts):
            facts = _facts(answer)
    own = turn.find(Survey, f"{nation}:{hex}") or turn.add(Survey(nation=nation, hex=hex))
    for name, value in (facts | {"made": turn.now}).items():
        setattr(own, name, value)
    return own


def entry_cost(job: str, hex: Survey) -> int:
    """What it costs a truck to enter, as each kind of work counts it."""
    if job == Job.AIRFIELD or hex.road == Paving.NONE:
        return hex.ground + hex.mud + (hex.river if job in WAYS else 0)
    return 1 + (hex.mud if hex.road == Paving.ROAD else 0)


def require_room(job: str, hex: Survey) -> None:
    if job == Job.ROAD and hex.road != Paving.NONE:
        raise Refusal(f"Hex {hex.hex} already has a road.")
    if job == Job.IMPROVED_ROAD and hex.road == Paving.NONE:
        raise Refusal(f"Hex {hex.hex} has no road to improve. Build one first.")
    if job == Job.IMPROVED_ROAD and hex.road == Paving.IMPROVED:
        raise Refusal(f"Hex {hex.hex} already has an improved road.")
    if job == Job.RAILWAY and hex.railway:
        raise Refusal(f"Hex {hex.hex} already has a railway.")


class Estimate(NamedTuple):
    price: Number
    squad_days: int


def estimate(world: World, job: str, hex: Survey) -> Estimate:
    """For one hex or hexside: `road-building`, `railway-building`, `airfield-and-fort-building`."""
    figures, cost = book(world), entry_cost(job, hex)
    bridge = figures.super_river_factor if hex.super_river and job in WAYS else 1
    return Estimate(
        figures.work_prices[job] * cost * bridge,
        figures.work_days[job] * cost * (bridge if figures.super_rivers_slow else 1),
    )
