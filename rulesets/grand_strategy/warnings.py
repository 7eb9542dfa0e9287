"""What a nation's staff would point out before its sheet goes in."""

from collections import Counter
from collections.abc import Iterator

from campaign.engine.cautions import Caution, booked
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.figures import Number, counted, figure, listed
from economy.models import MachineTools, ResearchCapacity, Supply, ToolKind
from military.models.fleets import Hull
from military.models.map import Theatre
from rulesets.grand_strategy.economics.domestic_spending import DomesticSpending
from rulesets.grand_strategy.economics.production import (
    BuildTransport,
    Method,
    ProduceEquipment,
    idle_tools,
)
from rulesets.grand_strategy.economics.shipbuilding import LayDownWarships, free_slips
from rulesets.grand_strategy.economics.supply import ProduceSupply
from rulesets.grand_strategy.models import City, Equipment, Munitions, Nation
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import not_buildable
from rulesets.grand_strategy.research.projects import ResearchList
from rulesets.grand_strategy.research.topics import cost_of, is_settled, obstacle, topics_left
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.moves import MoveSupply

MONTHS_OF_NOTICE = 3


def idle_lines(turn: Turn, nation: str) -> Iterator[Caution]:
    """A type whose order falls short has a warning already."""
    short = (line for line, outcome in turn.carried_out(nation) if outcome["status"] != Status.DONE)
    making = (ProduceEquipment.name, BuildTransport.name)
    tried = {line["values"]["equipment"] for line in short if line["type"] in making}
    idle: Counter[str] = Counter()
    for tools in turn.before.of(MachineTools, nation):
        if tools.kind == ToolKind.LINE and tools.equipment not in tried:
            idle[tools.equipment] += int(idle_tools(turn, tools, 1).left)
    for key, lines in (+idle).most_common():
        item, output = turn.get(Equipment, key), lines * book(turn).run_sizes[ToolKind.LINE]
        if not not_buildable(turn.before, nation, item):
            yield Caution(
                f"{counted(lines, 'line')} for the {item.name} will stand idle, and could make "
                f"{output:,} this month.",
                BuildTransport if item.category in LIFT else ProduceEquipment,
                {"equipment": key, "method": Method.MASS.value, "quantity": output},
            )


def unused_research(turn: Turn, nation: str) -> Iterator[Caution]:
    before = turn.before
    taken = sum(booked(turn, nation, ResearchCapacity, "research-cost"))
    free = ResearchCapacity.of(before, nation).amount + taken
    if free < 1 or turn.get(Nation, nation).neutral:
        return
    for topic in topics_left(before, nation):
        cost = cost_of(before, topic)
        fits = cost is not None and (book(turn).capacity_counts_projects or cost <= free)
        if fits and not is_settled(turn, nation, topic) and not obstacle(before, nation, topic):
            text = f"{figure(free)} research capacity will go unused. {topic.name} would fit."
            yield Caution(text, ResearchList)
            return


def supply_running_out(turn: Turn, nation: str) -> Iterator[Caution]:
    used = -sum(booked(turn, nation, Supply, "supply-release"))
    made = sum(booked(turn, nation, Supply, ProduceSupply.rule))
    stock = sum(pile.amount for pile in turn.of(Supply, nation))
    if used <= made:
        return
    months = 1 if stock < used else (stock - used) // (used - made) + 2
    if months <= MONTHS_OF_NOTICE:
        works = max(turn.of(Munitions, nation), key=lambda one: one.amount, default=None)
        yield Caution(
            f"At this rate supply runs out in {turn.date(turn.now + months)}: you use "
            f"{figure(used)} a month, make {figure(made)} and will have {figure(stock, 0)} left.",
            ProduceSupply,
            {"city": works.place} if works else {},
            urgent=months < MONTHS_OF_NOTICE,
        )


def starving_theatres(turn: Turn, nation: str) -> Iterator[Caution]:
    least = book(turn).idle_supply
    for given in turn.of(ForceSupply, nation):
        if given.consumption and given.level < least:
            text = (
                f"Your units in {turn.name(Theatre, given.theatre)} will have force supply "
                f"{given.level}. Below {least}, idle units suffer pestilence."
            )
            yield Caution(text, MoveSupply, urgent=True)


def falling_morale(turn: Turn, nation: str) -> Iterator[Caution]:
    now, then = (morale_of(world, nation).amount for world in (turn.before, turn))
    if then < now:
        text = f"Morale will fall from {figure(now, 2)} to {figure(then, 2)}."
        yield Caution(text, DomesticSpending)


def free_shipyards(turn: Turn, nation: str) -> Iterator[Caution]:
    hulls, yards = turn.before.of(Hull, nation), [c for c in turn.of(City, nation) if c.shipyard]
    busy = {hull.place for hull in (*hulls, *turn.of(Hull, nation))}
    room: dict[str, Number] = {port.key: free_slips(turn, port) for port in yards}
    yards = sorted((port for port in yards if room[port.key] > 0), key=lambda p: -room[p.key])
    for port in yards:
        if done := [h.name for h in hulls if h.place == port.key and h.due <= turn.now + 1]:
            text = (
                f"The shipyard in {port.name} finishes {listed(done)} this month, and has "
                f"{figure(room[port.key], 0)} points free from {turn.date(turn.now + 1)}."
            )
            yield Caution(text, LayDownWarships, {"port": port.key})
    if empty := [port for port in yards if port.key not in busy]:
        text = f"Nothing is on the slips in {listed(port.name for port in empty)}."
        yield Caution(text, LayDownWarships, {"port": empty[0].key})


WARNINGS = (
    starving_theatres,
    supply_running_out,
    unused_research,
    falling_morale,
    free_shipyards,
    idle_lines,
)
