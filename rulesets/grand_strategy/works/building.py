"""The orders that start, staff and stop engineers' works."""

from math import ceil

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from economy.models import EconomyPoints
from economy.paying import FromAccount, Need, pay_in_full
from rulesets.grand_strategy.economics.prices import OpeningMorale, budget
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.works import (
    PORT_JOBS,
    RULES,
    WAYS,
    FinishedWork,
    Job,
    Site,
    Work,
)
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import not_held
from rulesets.grand_strategy.works import terrain
from rulesets.grand_strategy.works.demolition import effort_at_port
from rulesets.grand_strategy.works.engineers import (
    abandon,
    choose_crew,
    city_near,
    days_before,
    has_engineers,
    put_to_work,
    sites_of,
)
from rulesets.grand_strategy.works.hexes import MOST_HEXES, Hexes, Spot, written
from rulesets.grand_strategy.works.ports import no_port
from rulesets.grand_strategy.works.scuttling import HalfWeek

NOTHING_TO_DO: dict[str, str] = {
    Job.SLIP_CLEARING: "No slips are blocked at {}.",
    Job.PORT_DEMOLITION: "The port of {} is already wrecked as far as that.",
    Job.PORT_REPAIR: "The port of {} needs no repair.",
    Job.BLOCKSHIP_REMOVAL: "There are no blockships at {}.",
}


def _new_work(world: World, nation: str, job: str, city: City, where: str) -> Work:
    rank = 1 + max((work.rank for work in world.of(Work, nation)), default=0)
    return Work(
        key=f"{world.now}-{nation}-{rank}",
        nation=nation,
        name=f"{Job(job).label} at {where}",
        kind=job,
        place=city.key,
        rank=rank,
        due=world.now + 1,
    )


def _begin(turn: Turn, work: Work, sites: list[tuple[Spot, Number]], crew: list[Unit]) -> None:
    turn.add(work)
    for step, ((hex, side), left) in enumerate(sites, 1):
        turn.add(Site(nation=work.nation, work=work.key, step=step, hex=hex, side=side, left=left))
    put_to_work(turn, work, crew)


def _begin_at_port(
    turn: Turn, job: str, city: City, units: list[Unit], layers: int | None, delay: Number = 0
) -> None:
    most = book(turn).demolition_layers
    if layers and layers > most:
        raise Refusal(f"A port can be wrecked at most {most} times over.")
    opposed = {Job.PORT_DEMOLITION, Job.PORT_REPAIR}
    for other in turn.of(Work, city.nation):
        if other.place == city.key and (other.kind == job or {other.kind, job} == opposed):
            raise Refusal(f"{other.name} is under way. Stop it, or give it other units.")
    work = _new_work(turn, city.nation, job, city, city.name)
    work.layers, work.delay = (layers or most) if job == Job.PORT_DEMOLITION else 1, delay
    if not (effort := effort_at_port(turn, work)):
        raise Refusal(NOTHING_TO_DO[job].format(city.name))
    _begin(turn, work, [(Spot(""), effort)], choose_crew(turn, units, job, city))


def _layers() -> Maybe[int]:
    return Maybe(Count("Times over", 1, 99, help="For a demolition. Empty: as often as allowed."))


class EngineerWork(Order):
    """Set engineers to a work. It is paid for now, and takes their whole month, every month, until
    it is done. Hexes are built in the order written. Units that already have a work come to this
    one when that is finished. Building and slip clearing stall on less than {works_supply}
    supply."""

    title = "Engineer work"
    rule = "engineer-work-limits"
    wording = (
        "Engineer work: {kind}",
        " of {strength} units",
        " at {hexes}",
        " ({city})",
        ", {layers} times over",
        ", joining {start} and {end}",
        ", by {units}",
    )

    kind = OneOf("Work", Job)
    hexes = Hexes("Hexes", help="As “41,17; 42,17”, or for forts “41,17 N NE”. None for a port.")
    units = Units(
        suits=has_engineers, help="Railways need rail repair teams, and all else engineer squads."
    )
    city = Maybe(Pick("City", City, not_held, help="The port, or the city nearest the work."))
    strength = Maybe(Count("Battery units", 1, MOST_HEXES, help="In each hex. Empty: one."))
    layers = _layers()
    start = Maybe(Pick("Joins", City, help="For a road or railway that will link two cities."))
    end = Maybe(Pick("To", City))

    def check(self, world: World) -> None:
        job, name = self.kind, Job(self.kind).label.lower()
        if job in PORT_JOBS and self.hexes:
            raise Refusal(f"For {name}, choose a port and give no hexes.", field="hexes")
        if job not in PORT_JOBS and not self.hexes:
            raise Refusal("Say where to build, as “41,17”.", field="hexes")
        if any(bool(spot.side) != (job == Job.FORT) for spot in self.hexes):
            reason = "Forts need the sides of each hex, as “41,17 NE”. No other work has sides."
            raise Refusal(reason, field="hexes")
        if job in PORT_JOBS or job == Job.BATTERY:
            if self.city is None:
                raise Refusal(f"Choose the port for this {name}.", field="city")
            if not (self.city.port or self.city.zone or self.city.shipyard):
                raise Refusal(f"{self.city.name} has no port.", field="city")
        if self.strength and job != Job.BATTERY:
            raise Refusal("This is for a coastal battery only.", field="strength")
        if (self.strength or 1) * len(self.hexes) > MOST_HEXES:
            raise Refusal(f"One order builds at most {MOST_HEXES} units.", field="strength")
        if self.layers and job != Job.PORT_DEMOLITION:
            raise Refusal("This is for a port demolition only.", field="layers")
        if (self.start or self.end) and job not in WAYS:
            raise Refusal("Only a road or a railway joins cities.", field="start")
        if (self.start or self.end) and (not (self.start and self.end) or self.start is self.end):
            raise Refusal("Name two different cities, or none.", field="end")
        if not self.units:
            raise Refusal("That formation has no units.", field="units")

    def carry_out(self, turn: Turn) -> None:
        job, city = self.kind, self.city or city_near(turn, self.units, self.kind)
        turn.follow(RULES[job])
        if job in PORT_JOBS:
            _begin_at_port(turn, job, city, self.units, self.layers)
            return
        crew = choose_crew(turn, self.units, job, city)
        work = _new_work(turn, self.nation, job, city, written(self.hexes))
        work.hexes = len(self.hexes)
        work.joins = [end.key for end in (self.start, self.end) if end]
        sites = self._buy_guns(turn, work) if job == Job.BATTERY else self._buy_ground(turn, work)
        _begin(turn, work, sites, crew)

    def _buy_guns(self, turn: Turn, work: Work) -> list[tuple[Spot, Number]]:
        figures, spots = book(turn), self.hexes * (self.strength or 1)
        morale = turn.scratch(OpeningMorale)[self.nation]
        if figures.prices_after_spending:
            morale = morale_of(turn, self.nation).amount
        if figures.fixed_ship_prices:
            morale = figures.standard_morale
        points, for_one = figures.battery_points, row_at(figures.points_by_morale, morale)
        pay_in_full(work.name, [budget(turn, self.nation, points * len(spots), "points", for_one)])
        return [(spot, figures.work_days[Job.BATTERY]) for spot in spots]

    def _buy_ground(self, turn: Turn, work: Work) -> list[tuple[Spot, Number]]:
        job, nation = self.kind, self.nation
        works = turn.of(Work, nation)
        planned = {(w.kind, Spot(s.hex, s.side)) for w in works for s in sites_of(turn, w)}
        for spot in self.hexes:
            if (job, spot) in planned:
                raise Refusal(f"That work is already under way at {spot}.")
            if job not in WAYS and turn.find(FinishedWork, ":".join((nation, job, *spot))):
                raise Refusal(f"You have already built that at {spot}.")
        hexes = dict.fromkeys(spot.hex for spot in self.hexes)
        surveys = {hex: terrain.survey(turn, nation, hex, job) for hex in hexes}
        for survey in surveys.values():
            terrain.require_room(job, survey)
        estimates = [terrain.estimate(turn, job, surveys[spot.hex]) for spot in self.hexes]
        price = sum(one.price for one in estimates)
        money: Need = FromAccount(turn, ceil(price), "", EconomyPoints.of(turn, nation))
        rounding = f": {figure(price)} EP, rounded up" if price != ceil(price) else ""
        pay_in_full(work.name + rounding, [money])
        if job == Job.RAILWAY and any((Job.ROAD, spot) in planned for spot in self.hexes):
            turn.warn("A road makes a railway cheaper only once the road is finished.")
        return [(spot, one.squad_days) for spot, one in zip(self.hexes, estimates, strict=True)]


class WreckPort(Order):
    """Start to demolish a port part of the way through the month. You can give this order while
    the month's battles are being fought. If the port falls, the work stops with the turn before."""

    title = "Wreck a port in mid-month"
    rule = "port-demolition"
    wording = ("Wreck the port of {port}", " {layers} times over", " from turn {turn}, by {units}")

    port = Pick("Port", City, no_port)
    turn = HalfWeek("From turn")
    units = Units(suits=has_engineers)
    layers = _layers()

    def carry_out(self, turn: Turn) -> None:
        delay = days_before(turn, self.turn)
        _begin_at_port(turn, Job.PORT_DEMOLITION.value, self.port, self.units, self.layers, delay)


class OnWork(Order):
    rule = "engineer-work-limits"

    work = Pick("Work", Work, not_owned)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Work, nation))


class ReassignWork(OnWork):
    """Give a work other units, in place of those that it has. What is done so far is kept."""

    title = "Give a work other units"
    wording = ("{work}: hand over to {units}",)

    units = Units(suits=has_engineers)

    def carry_out(self, turn: Turn) -> None:
        work = self.work
        put_to_work(
            turn, work, choose_crew(turn, self.units, work.kind, turn.get(City, work.place))
        )


class StopWork(OnWork):
    """Give a work up, and free its units for this month. Finished hexes stay. Nothing is
    refunded."""

    title = "Stop a work"
    wording = ("Stop: {work}",)

    def carry_out(self, turn: Turn) -> None:
        abandon(turn, self.work)
