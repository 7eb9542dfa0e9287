"""Wrecking and mending ports and shipyards, and what wrecking does to trade in peacetime."""

from fractions import Fraction
from typing import NamedTuple

from campaign.engine.inputs import Count
from campaign.engine.questions import Question
from campaign.engine.ruleset import Summary
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, listed, storable
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.works import BlockedSlips, Job, LostTrade, PortDamage, Work
from rulesets.grand_strategy.morale import change_morale, morale_of
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.works.engineers import Shift, days_before
from rulesets.grand_strategy.works.ports import daily_capacity, damage_at, is_blocked


def points_to_do(world: World, work: Work) -> Number:
    city = world.get(City, work.place)
    if work.kind == Job.SLIP_CLEARING:
        return BlockedSlips.of(world, work.nation, city.key).amount
    if work.kind == Job.PORT_REPAIR:
        return city.wrecked
    layers = min(work.layers, book(world).demolition_layers)
    return max(0, layers * city.port - city.wrecked)


def _rate(world: World, job: str) -> int:
    figures = book(world)
    if job == Job.SLIP_CLEARING:
        return figures.slip_clearing_rate
    return figures.port_repair_rate if job == Job.PORT_REPAIR else figures.port_wrecking_rate


def effort_at_port(world: World, work: Work, so_far: Number | None = None) -> Number:
    """The squad-days that a port still needs. Only for blockships are they counted down."""
    if work.kind != Job.BLOCKSHIP_REMOVAL:
        return storable(Fraction(points_to_do(world, work), _rate(world, work.kind)))
    if not is_blocked(world, world.get(City, work.place)):
        return 0
    return book(world).work_days[work.kind] if so_far is None else so_far


class Wrecking(NamedTuple):
    shift: Shift
    points: Number


class Demolitions(dict[str, Wrecking]):
    """This month's, by port. They are booked once it is known which ports fell, and when."""


def work_at_port(turn: Turn, shift: Shift, squad_days: Number, finished: bool) -> None:
    work, city = shift.work, turn.get(City, shift.work.place)
    if work.kind == Job.BLOCKSHIP_REMOVAL:
        if finished:
            damage_at(turn, city).blocked = False
            _clear_if_whole(turn, city)
        return
    points = points_to_do(turn, work) if finished else squad_days * _rate(turn, work.kind)
    if work.kind == Job.SLIP_CLEARING:
        working = f"Cleared by {counted(shift.squads, 'squad')}"
        turn.post(BlockedSlips.of(turn, work.nation, city.key), -points, working)
    elif work.kind == Job.PORT_DEMOLITION:
        turn.scratch(Demolitions)[city.key] = Wrecking(shift, points)
    else:
        damage = damage_at(turn, city)
        damage.shut = not finished and (damage.shut or city.wrecked >= city.port)
        city.wrecked = storable(city.wrecked - points)
        _clear_if_whole(turn, city)


def _clear_if_whole(turn: Turn, city: City) -> None:
    if not (city.wrecked or is_blocked(turn, city)):
        turn.remove(damage_at(turn, city))


def interrupt_demolition(turn: Turn, city: City, fell_in_turn: int) -> None:
    """Only the turns before the one in which the port fell were worked."""
    if wrecking := turn.scratch(Demolitions).get(city.key):
        shift = wrecking.shift
        days = max(0, days_before(turn, fell_in_turn) - shift.start)
        points = min(wrecking.points, days * shift.squads * book(turn).port_wrecking_rate)
        turn.scratch(Demolitions)[city.key] = Wrecking(shift, points)


@rule("port-demolition")
def book_demolitions(turn: Turn) -> None:
    for key, (shift, points) in turn.scratch(Demolitions).items():
        city, nation = turn.get(City, key), shift.work.nation
        if not points:
            turn.tell([nation], f"{city.name} fell before its demolition began.")
            continue
        damage = damage_at(turn, city)
        city.wrecked, damage.wrecker = storable(city.wrecked + points), nation
        damage.shut = damage.shut or city.wrecked >= city.port
        state = "is shut until all is repaired" if damage.shut else "works at the rest"
        turn.tell(
            [nation],
            f"Engineers wrecked {figure(points, 2)} points of the port of {city.name}, "
            f"{figure(city.wrecked, 2)} in all. It {state}.",
        )


class JudgeWrecking(Question):
    """The peacetime bonus stands for trade through a nation's ports. The suggestion cuts it by the
    share of port capacity lost. You are asked again when that changes, and the cut ends once all
    is mended. The book gives no figure for morale."""

    rule = "port-wrecking-penalty"

    cut = Count("Cut in the peacetime bonus, %", 0, 100)
    morale = Count("Change in morale", -200, 200, default=0)


@rule("port-wrecking-penalty")
def judge_wrecking(turn: Turn) -> None:
    wreckers = {damage.wrecker for damage in turn.all(PortDamage)} | set(turn.rows(LostTrade))
    for nation in turn.acting:
        if nation in wreckers:
            _judge(turn, turn.get(Nation, nation))


def _judge(turn: Turn, nation: Nation) -> None:
    ports = [city for city in turn.of(City, nation.key) if city.port]
    own_doing = {one.place for one in turn.all(PortDamage) if one.wrecker == nation.key}
    losses = {c.name: c.port - daily_capacity(turn, c) for c in ports if c.key in own_doing}
    lost, ruling = sum(losses.values()), turn.find(LostTrade, nation.key)
    if nation.mobilised is not None or not lost:
        if ruling:
            turn.remove(ruling)
        if ruling and nation.mobilised is None:
            turn.tell([nation.key], "Your ports are whole, and so is your peacetime bonus.")
        return
    if ruling and ruling.lost == lost:
        return
    turn.doubt("The GM will rule on your wrecked ports.", morale_of(turn, nation.key))
    if turn.forecast_for:
        return
    capacity = sum(city.port for city in ports)
    facts = {
        "Ports": listed(name for name, loss in losses.items() if loss),
        "Capacity lost": f"{figure(lost, 2)} of {figure(capacity)}",
        "Cut so far": f"{ruling.cut if ruling else 0}%",
    }
    text = f"{nation.name} has wrecked its own ports, and is not mobilised. What does it lose?"
    suggestion = {"cut": round(Fraction(100 * lost, capacity)), "morale": 0}
    if answer := turn.ask(JudgeWrecking, nation.key, nation.key, text, facts, suggestion):
        ruling = ruling or turn.add(LostTrade(nation=nation.key))
        ruling.lost, ruling.cut = lost, answer.cut
        change_morale(turn, nation.key, answer.morale, "Ports wrecked in peacetime")
        turn.tell([nation.key], f"Wrecked ports cut your peacetime bonus by {answer.cut}%.")


def port_state(world: World, nation: str) -> Summary:
    rows = []
    for city in world.of(City, nation):
        slips = BlockedSlips.of(world, nation, city.key).amount
        if slips or city.wrecked or is_blocked(world, city):
            name = f"{city.name}, closed by blockships" if is_blocked(world, city) else city.name
            figures = (city.port, city.wrecked, daily_capacity(world, city), slips)
            rows.append([name, *(figure(number, 2) for number in figures)])
    columns = ["Port", "Capacity", "Points wrecked", "Unloads a day", "Slips blocked"]
    return Summary(
        title="Damaged ports",
        columns=columns,
        rows=rows,
        rule="port-demolition",
        source="port_damage",
        rules={"Unloads a day": "port-capacity", "Slips blocked": "blockships"},
    )
