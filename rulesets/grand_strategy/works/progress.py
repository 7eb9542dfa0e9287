"""A month of engineers' work, and what stands when it is finished."""

from math import ceil

from campaign.engine.inputs import Count, Maybe, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.ruleset import Summary
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, figure, listed, storable
from diplomacy.wars import war_between
from military.models.map import Link, Way
from rulesets.grand_strategy.forces.units import force_supply
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Duty, Unit
from rulesets.grand_strategy.models.sea import Battery
from rulesets.grand_strategy.models.works import (
    NEED_SUPPLY,
    PORT_JOBS,
    RULES,
    FinishedWork,
    HexSupply,
    Job,
    Site,
    Survey,
    Work,
)
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.works.demolition import effort_at_port, work_at_port
from rulesets.grand_strategy.works.engineers import (
    LIMITS,
    Shift,
    abandon,
    crew_of_work,
    hand,
    month_days,
    most_squads,
    plan,
    set_dates,
    sites_of,
    squads_in,
)
from rulesets.grand_strategy.works.hexes import Hexes


class EnterHexSupply(Order):
    """Say what supply reaches a nation's engineers in some hexes or a port, where it is not their
    force supply. It counts from this month, until you enter another figure or none."""

    title = "Enter supply for engineers"
    rule = "engineer-work-limits"
    wording = ("Supply for the engineers of {builder}", " at {hexes}", " in {port}", ": {level}")
    by_gm = True

    builder = Pick("Nation", Nation)
    hexes = Hexes("Hexes", help="As “41,17; 42,17”.")
    port = Maybe(Pick("Port", City, help="For slip clearing."))
    level = Maybe(Count("Supply level", 0, 999, help="Empty: go back to force supply."))

    def check(self, world: World) -> None:
        if not (self.hexes or self.port):
            raise Refusal("Give some hexes, or a port.", field="hexes")

    def carry_out(self, turn: Turn) -> None:
        places = [(spot.hex, "") for spot in self.hexes]
        for hex, port in [*places, ("", self.port.key)] if self.port else places:
            row = HexSupply(nation=self.builder.key, hex=hex, place=port, level=self.level or 0)
            if old := turn.find(HexSupply, row.own_key()):
                turn.remove(old)
            if self.level is not None:
                turn.add(row)


def _on_duty(turn: Turn, work: Work) -> list[Unit]:
    units = [unit for unit in crew_of_work(turn, work) if unit.duty == Duty.WORKS]
    if work.kind == Job.PORT_DEMOLITION:
        # Engineers who were lost with the port had been wrecking it until then.
        units += [one for one in crew_of_work(turn.before, work) if not turn.find(Unit, one.key)]
    return units


def _supplied(turn: Turn, work: Work, site: Site) -> list[Unit]:
    units, least = _on_duty(turn, work), book(turn).works_supply
    if work.kind not in NEED_SUPPLY:
        return units
    if entered := turn.find(
        HexSupply, f"{work.nation}:{site.hex}:{'' if site.hex else work.place}"
    ):
        return units if entered.level >= least else []
    return [unit for unit in units if force_supply(turn, unit) >= least]


@rule("engineer-work-limits")
def advance_works(turn: Turn) -> None:
    for nation in sorted({work.nation for work in turn.all(Work)}):
        for work in turn.of(Work, nation):
            if work.kind in PORT_JOBS:
                _inspect_port(turn, work)
        shifts = plan(turn, nation, turn.now, lambda work, site: _supplied(turn, work, site))
        for work in turn.of(Work, nation):
            own = [shift for shift in shifts if shift.work is work]
            rule(RULES[work.kind])(_work_month)(turn, work, own)
            work.units = [key for key in work.units if turn.find(Unit, key)]
        set_dates(turn, nation, turn.now + 1)


def _inspect_port(turn: Turn, work: Work) -> None:
    """A port may have changed hands, or been damaged further, since its work was ordered."""
    if turn.get(City, work.place).nation != work.nation:
        turn.tell([work.nation], f"{work.name} is given up: the port is no longer yours.")
        abandon(turn, work)
        return
    for site in sites_of(turn, work):
        site.left = effort_at_port(turn, work, site.left)


def _work_month(turn: Turn, work: Work, shifts: list[Shift]) -> None:
    days, work.delay = month_days(turn), 0
    for shift in (shift for shift in shifts if shift.start < days):
        finished = shift.end <= days
        done = shift.site.left if finished else shift.squads * (days - shift.start)
        if work.kind in PORT_JOBS:
            work_at_port(turn, shift, done, finished)
        elif finished:
            _complete(turn, work, shift.site)
        shift.site.left = storable(shift.site.left - done)
        if finished:
            turn.remove(shift.site)
    sites = sites_of(turn, work)
    work.stalled = bool(sites) and (not shifts or shifts[-1].end < days)
    if not sites:
        turn.remove(work)
        if work.kind != Job.PORT_DEMOLITION:
            day = f" on day {max(1, ceil(shifts[-1].end))}" if shifts else ""
            turn.tell([work.nation], f"{work.name} was finished{day}.")
        if work.joins:
            _join(turn, work)
    elif work.stalled:
        why = "none of its engineers were at work"
        if squads_in(turn, _on_duty(turn, work), work.kind):
            why = f"its engineers need {book(turn).works_supply} supply"
        turn.tell([work.nation], f"{work.name} has stalled: {why}.", LIMITS)


def _complete(turn: Turn, work: Work, site: Site) -> None:
    nation, usable = work.nation, turn.now + 1
    if work.kind == Job.BATTERY:
        battery = Battery.of(turn, nation, work.place, site.hex)
        turn.post(battery, 1, f"Completed, for use from {turn.date(usable)}")
        return
    built = FinishedWork(nation=nation, kind=work.kind, hex=site.hex, side=site.side, usable=usable)
    if not turn.find(FinishedWork, built.own_key()):
        turn.add(built)
    if survey := turn.find(Survey, f"{nation}:{site.hex}"):
        if work.kind == Job.RAILWAY:
            survey.railway = True
        elif work.kind in (Job.ROAD, Job.IMPROVED_ROAD):
            survey.road = work.kind


class WorkOverrun(Question):
    """The app knows only the city that a work is near. See on the map whether the enemy has its
    hexes too. If it is given up, finished hexes stay and nothing is refunded."""

    rule = "engineer-work-limits"

    lost = Tick("The work is given up")


def _overrun(turn: Turn, work: Work, city: City) -> bool:
    fell = city.nation != turn.before.get(City, city.key).nation
    if not (fell and war_between(turn, work.nation, city.nation)):
        return False
    hexes = listed(dict.fromkeys(site.hex for site in sites_of(turn, work)))
    facts = {"Nation": turn.name(Nation, work.nation), "Hexes to go": hexes}
    text = f"Is {work.name} lost with {city.name}?"
    answer = turn.ask(WorkOverrun, work.nation, f"{work.key}:lost", text, facts, {"lost": True})
    return bool(answer and answer.lost)


@rule("engineer-work-limits")
def lose_works(turn: Turn) -> None:
    """A battery goes with its port, as a finished one does. The GM rules on a field work."""
    for work in turn.all(Work):
        city = turn.get(City, work.place)
        if city.nation == work.nation or work.kind in PORT_JOBS:
            continue
        if work.kind == Job.BATTERY or _overrun(turn, work, city):
            turn.tell([work.nation], f"{work.name} is given up: {city.name} has fallen.")
            abandon(turn, work)
            set_dates(turn, work.nation, turn.now + 1)


class JoinCities(Question):
    """Check on the map that the new way completes a route between the two cities. If it does,
    everyone sees the link, and goods and supply can use it."""

    rule = "engineer-work-limits"

    joined = Tick("It joins them")
    hexes = Count("Length of the whole route, in hexes", 1, 999)


def _join(turn: Turn, work: Work) -> None:
    start, end = work.joins
    way = Way.RAIL if work.kind == Job.RAILWAY else Way.ROAD
    link = turn.find(Link, f"{start}:{end}") or turn.find(Link, f"{end}:{start}")
    if turn.forecast_for:
        turn.doubt(f"The GM will say whether {work.name} joins its cities.")
        return
    cities = listed(turn.name(City, key) for key in work.joins)
    facts = {
        "Work": work.name,
        "Hexes built": figure(work.hexes),
        "Link now": f"{Way(link.kind).label}, {link.hexes:,} hexes" if link else "None",
    }
    suggestion = {"joined": True, "hexes": link.hexes if link else max(1, work.hexes)}
    text = f"Does the new {way.label.lower()} join {cities}?"
    answer = turn.ask(JoinCities, work.nation, work.key, text, facts, suggestion)
    if not (answer and answer.joined):
        turn.tell([work.nation], f"The GM rules that it does not yet join {cities}.")
        return
    link = link or turn.add(Link(start=start, end=end, kind=way.value, hexes=answer.hexes))
    if way == Way.RAIL:
        link.kind, link.cut = way.value, False
    if link.kind == way:
        link.hexes = answer.hexes
    turn.tell(None, f"A {way.label.lower()} now joins {cities}.")


def works_under_way(world: World, nation: str) -> Summary:
    rows = []
    for work in sorted(world.of(Work, nation), key=lambda work: work.rank):
        squads = squads_in(world, crew_of_work(world, work), work.kind)
        rows.append(
            [
                work.label(world),
                counted(min(squads, most_squads(world, work.kind)), hand(work.kind)),
                figure(sum(site.left for site in sites_of(world, work)), 1),
                world.date(work.due),
            ]
        )
    columns = ["Work", "At work", "Squad-days to go", "Done by"]
    return Summary(
        title="Engineers' works",
        columns=columns,
        rows=rows,
        rule="engineer-work-limits",
        source="engineer_works",
    )
