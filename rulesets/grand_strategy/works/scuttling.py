"""Scuttling the hulls in a yard, and what becomes of them when their port falls."""

from fractions import Fraction
from math import floor

from campaign.engine.inputs import Count, Many, Pick, not_owned
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure, storable
from economy.paying import allowed
from military.models.fleets import Hull
from rulesets.grand_strategy.economics.costs import add_manpower, manning, pools
from rulesets.grand_strategy.economics.shipbuilding import hull_crew, hull_points
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.works import PORT_JOBS, BlockedSlips, Work
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.works.demolition import interrupt_demolition
from rulesets.grand_strategy.works.engineers import abandon


class HalfWeek(Count):
    def __init__(self, label: str) -> None:
        super().__init__(label, default=1, help="The half-week turn of this month.")

    def load(self, world: World, nation: str, stored: int) -> int:
        if stored > book(world).month_turns:
            raise Refusal(f"A month has {book(world).month_turns} turns.")
        return stored


class Scuttlings(dict[str, int]):
    """The turn in which each doomed hull's scuttling begins."""


class ScuttleHulls(Order):
    """Wreck hulls on their slips, to keep them from an enemy. It takes {scuttling_turns:turn}, and
    you can order it while the month's battles are being fought. The crews return to the pool, and
    the wrecks block their part of the yard until engineers clear it."""

    title = "Scuttle hulls"
    rule = "scuttling-ships"
    wording = ("Scuttle {hulls} in turn {turn}",)

    hulls = Many(Pick("Hulls", Hull, not_owned))
    turn = HalfWeek("In turn")

    def carry_out(self, turn: Turn) -> None:
        doomed = turn.scratch(Scuttlings)
        for hull in self.hulls:
            doomed[hull.key] = min(self.turn, doomed.get(hull.key, self.turn))
        safe = self.turn + book(turn).scuttling_turns
        when = f"before turn {safe}" if safe <= book(turn).month_turns else "this month"
        turn.note(f"If the port falls {when}, some may be captured.")


def _wreck(turn: Turn, hull: Hull, holder: str, points: Number) -> None:
    add_manpower(turn, hull.nation, hull_crew(turn, hull), f"Crews of the lost {hull.name}")
    turn.post(BlockedSlips.of(turn, holder, hull.place), points, "A wreck on the slips")
    turn.remove(hull)


@rule("scuttling-ships")
def scuttle_hulls(turn: Turn) -> None:
    """In the ports that did not fall."""
    for key in turn.scratch(Scuttlings):
        if hull := turn.find(Hull, key):
            turn.tell([hull.nation], f"{hull.label(turn)} was scuttled.")
            _wreck(turn, hull, turn.get(City, hull.place).nation, hull_points(turn, hull))


class TakeHull(Question):
    """The port fell before this hull could be scuttled. What is captured goes on building for the
    captor, as far as it can find the crews. The rest is a wreck that blocks its slip."""

    rule = "scuttling-ships"

    captured = Count("Share captured, %", 0, 100)


@rule("scuttling-ships")
def take_slips(turn: Turn, city: City, captor: str, fell_in_turn: int) -> None:
    """A city falls: its hulls are wrecked or captured, and its loser's work on the port stops."""
    interrupt_demolition(turn, city, fell_in_turn)
    for work in turn.all(Work):
        if work.place == city.key and work.kind in PORT_JOBS and work.nation != captor:
            abandon(turn, work)
    for slips in turn.all(BlockedSlips):
        if slips.place == city.key and slips.nation != captor and (points := slips.amount):
            turn.post(slips, -points, f"Lost with {city.name}")
            turn.post(BlockedSlips.of(turn, captor, city.key), points, f"Taken with {city.name}")
    for hull in turn.all(Hull):
        if hull.place == city.key and hull.nation != captor:
            percent = _share_captured(turn, hull, captor, fell_in_turn)
            prize = _take_hull(turn, hull, captor, percent)
            fate = f"{figure(prize.size)} of it was captured" if prize else "it is a wreck"
            turn.tell([hull.nation, captor], f"{hull.label(turn)} fell with its port: {fate}.")
            saved = hull_points(turn, prize) if prize else 0
            _wreck(turn, hull, captor, hull_points(turn, hull) - saved)


def _share_captured(turn: Turn, hull: Hull, captor: str, fell_in_turn: int) -> int:
    begun, figures = turn.scratch(Scuttlings).get(hull.key), book(turn)
    if begun is not None and begun + figures.scuttling_turns <= fell_in_turn:
        return 0
    facts = {
        "Captor": turn.name(Nation, captor),
        "The port fell": f"In turn {fell_in_turn}",
        "Scuttling": "Not ordered" if begun is None else f"Ordered for turn {begun}",
        "Due": turn.date(hull.due),
    }
    under_way = begun is not None and begun <= fell_in_turn
    suggestion = {"captured": min(100, figures.half_scuttled_prize) if under_way else 100}
    text = f"How much of {hull.label(turn)} is captured?"
    answer = turn.ask(TakeHull, hull.nation, f"{hull.key}:{captor}", text, facts, suggestion)
    return answer.captured if answer else 0


def _take_hull(turn: Turn, hull: Hull, captor: str, percent: int) -> Hull | None:
    prize = hull.clone()
    prize.size = piece = 1 if hull.equipment else Fraction(1, 100)
    wanted = floor(Fraction(hull.size * percent, 100) / piece)
    pieces, _ = allowed(wanted, manning(turn, captor, hull_crew(turn, prize)))
    if not pieces:
        return None
    # A new key, since the old one counts the lines of its builder's sheet.
    stem = f"{turn.now}-{captor}-prize-"
    number = 1
    while turn.find(Hull, f"{stem}{number}"):
        number += 1
    prize = Hull(
        key=f"{stem}{number}",
        nation=captor,
        name=hull.name if hull.equipment else f"Ex-{hull.name}",
        size=storable(pieces * piece),
        **{name: getattr(hull, name) for name in ("kind", "equipment", "place", "due")},
    )
    for men, pool in zip(hull_crew(turn, prize), pools(turn, captor), strict=True):
        turn.post(pool, -men, f"Crews for the captured {hull.name}")
    return turn.add(prize)
