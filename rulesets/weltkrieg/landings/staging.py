"""Staging areas, and the GM's judgement of the shore."""

from collections.abc import Iterable
from itertools import count

from campaign.engine.inputs import Count, Maybe, Pick, Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from campaign.models import Nation
from economy.models import Supply
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns, first_impulse
from rulesets.weltkrieg.engineering.ports import any_port, our_ports_first, port_detail
from rulesets.weltkrieg.engineering.railways import an_hq, supply_at
from rulesets.weltkrieg.hexes import Hex, Hexes, is_chain, read_hexes, same_hex
from rulesets.weltkrieg.models.forces import Size, Unit
from rulesets.weltkrieg.models.landings import (
    Beachhead,
    CoastHex,
    Ground,
    Lander,
    Shoreline,
    Strait,
)
from rulesets.weltkrieg.models.map import Port, Site, Waters
from rulesets.weltkrieg.models.shipping import Pipeline
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.seas import Activity, closed_seas, open_seas, passage
from rulesets.weltkrieg.shipping.timetable import Ashore, lacking, on_hand
from rulesets.weltkrieg.shipping.transport import check_port
from rulesets.weltkrieg.sides import books_open_to, enemies

STAGING, SITES, LIFT = "amphibious-staging", "landing-sites", "amphibious-lift"
MOST_HEXES = 4


class LandingOrder(WarOrder):
    """The base of orders that are of no use to a nation with no sea in which it may land."""

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(open_seas(world, nation, Activity.LAND))


def last_at(port: Port, areas: Iterable[Beachhead]) -> Beachhead | None:
    staged = (one for one in areas if one.port == port.key)
    return max(staged, key=lambda one: (one.declared, one.key), default=None)


def _last_declared(world: World, nation: str, port: Port) -> Beachhead | None:
    return last_at(port, world.of(Beachhead, nation))


def staging_port(label: str) -> Pick[Port]:
    """Any port, since an earlier line may stage there. Those that are staged come first."""

    def detail(world: World, nation: str, port: Port) -> str:
        area = _last_declared(world, nation, port)
        return f"staged for {area.hexes}" if area else port_detail(world, nation, port)

    def likely(world: World, nation: str, port: Port) -> int:
        return 3 if _last_declared(world, nation, port) else our_ports_first(world, nation, port)

    return Pick(label, Port, detail=detail, likely=likely)


def staged_at(turn: Turn, nation: str, port: Port) -> Beachhead:
    if not (area := _last_declared(turn, nation, port)):
        raise Refusal(f"You have no staging area at {port.label(turn)}. Declare one.", STAGING)
    if area.declared in board_turns(turn).month:
        turn.doubt("The GM has yet to judge the shore.")
    return area


def landers(world: World, beachhead: Beachhead) -> list[Lander]:
    return [lander for lander in world.all(Lander) if lander.beachhead == beachhead.key]


def in_use(world: World, area: Beachhead) -> bool:
    return bool(landers(world, area)) or any(one.beach == area.key for one in world.all(Pipeline))


def lift_share(world: World, distance: int) -> Number:
    """What is left of lift at a distance."""
    figures = book(world)
    return max(0, 1 - max(0, (distance - 1) // figures.lift_band) * figures.lift_loss)


def check_staging(turn: Turn, area: Beachhead, when: int) -> int:
    """Refuse a staging area that is not fit, or give the display hexes to its beach."""
    port, hq = turn.get(Port, area.port), turn.find(Unit, area.hq)
    check_port(turn, area.nation, port, when)
    there = hq and hq.on_map and (hq.place, hq.hexes, hq.size) == (port.key, 0, Size.ARMY)
    if not there or turn.scratch(Ashore).get(area.hq, 0) > when:
        raise Refusal(f"A staging area needs an army HQ in {port.label(turn)}.")
    store, impulse = Supply.of(turn, area.nation, port.key), first_impulse(turn, when)
    if on_hand(turn, store, impulse) < (needed := book(turn).staging_supply):
        raise lacking(turn, store, needed, impulse)
    if (sea := turn.get(Waters, area.waters).sea) not in open_seas(
        turn, area.nation, Activity.LAND
    ):
        raise closed_seas([sea], Activity.LAND)
    return passage(turn, area.nation, port.waters, area.waters, Activity.TRANSPORT).length


class JudgeShore(Question):
    """A landing hex must be free of enemy units and have clear or broken shore, with some sea in
    the hex or coast along a whole hexside. It must not lie in or beyond a strait of which the
    enemy holds both sides. Hexes that you put among the coastal hexes come with a suggestion."""

    rule = SITES

    allow = Tick("Allow a landing in this hex")


def _on_file(world: World, target: Hex) -> CoastHex | None:
    return next((one for one in world.all(CoastHex) if same_hex(one.name, str(target))), None)


def enemy_bars(world: World, nation: str, target: Hex) -> list[str]:
    hostile, coast = enemies(world, nation), _on_file(world, target)
    bars = ["enemy units occupy it"] if coast and coast.troops in hostile else []
    if coast and (strait := world.find(Strait, coast.strait)) and strait.holder in hostile:
        bars.append(f"the enemy holds both sides of {strait.name}")
    return bars


def judge_shore(turn: Turn, area: Beachhead, target: Hex, subject: str) -> None:
    nation = area.nation
    coast, bars = _on_file(turn, target), enemy_bars(turn, nation, target)
    if coast and coast.ground == Ground.OTHER:
        bars.append("its shore is neither clear nor broken")
    if coast and coast.shoreline == Shoreline.SCRAP:
        bars.append("it has only a scrap of beach")
    known = bars or (coast and coast.ground and coast.shoreline)
    facts = {
        "On file": listed(bars) or ("nothing against it" if known else "no record of its shore"),
        "Hexes from the staging area": str(area.distance),
        "Said to be near": f"{turn.name(Site, area.place)}, {turn.name(Waters, area.waters)}",
    }
    text = f"May {turn.name(Nation, nation)} land in {target}?"
    turn.doubt("The GM has yet to judge the shore.")
    suggestion = {"allow": not bars} if known else None
    answer = turn.ask(JudgeShore, nation, f"{subject}:{target}", text, facts, suggestion)
    if answer and not answer.allow:
        raise Refusal(
            f"No landing is allowed in {target}: {listed(bars) or 'so the GM rules'}.", SITES
        )


def _may_land(world: World, nation: str, waters: Waters) -> bool:
    return waters.sea in open_seas(world, nation, Activity.LAND)


class DeclareStagingArea(LandingOrder):
    """It needs a working port with an army HQ and {staging_supply:supply point}. You place the
    marker on that turn, and only the GM learns the hexes. It takes the place of one at that port
    that you have not used."""

    title = "Declare a staging area"
    rule = STAGING
    wording = ("Turn {turn}: stage at {port} under {hq}, to land in {hexes}, near {near}",)

    port = any_port("Port")
    hq = Pick("Army HQ", Unit, an_hq, detail=supply_at)
    hexes = Hexes("Landing hexes", MOST_HEXES, help="One, or a chain such as 7-6 3712, 3713.")
    near = Pick("Nearest site to the beach", Site)
    waters = Pick("Display hex of the beach", Waters, likely=_may_land)
    turn = TurnOfMonth()
    distance = Maybe(
        Count("Hexes to the farthest", help="Needed unless the port's hex is on the same map.")
    )

    def _distance(self, turn: Turn) -> int:
        starts = read_hexes(turn.get(Site, self.port.key).hex)
        found = [start.distance(one) for start in starts[:1] for one in self.hexes if one.map]
        if found and None not in found:
            return max(distance or 0 for distance in found)
        if self.distance is None:
            raise Refusal("Give the number of hexes from the port to the farthest of them.", LIFT)
        return self.distance

    def carry_out(self, turn: Turn) -> None:
        when, port = board_turns(turn).at(self.turn), self.port
        if not is_chain(self.hexes):
            raise Refusal("The landing hexes must adjoin, in one chain.", SITES)
        if self.near.key == port.key:
            raise Refusal("Name a site on the beach's own shore, not the staging area.", SITES)
        keys = (f"{self.nation}-{port.key}-{turn.now}-{number}" for number in count(1))
        area = Beachhead.make(key=next(key for key in keys if not turn.find(Beachhead, key)))
        area.nation, area.port, area.hq, area.declared = self.nation, port.key, self.hq.key, when
        area.hexes = ", ".join(map(str, self.hexes))
        area.place, area.waters = self.near.key, self.waters.key
        voyage = check_staging(turn, area, when)
        area.distance = voyage if book(turn).lift_on_display else self._distance(turn)
        if not (share := lift_share(turn, area.distance)):
            raise Refusal(f"No lift is left at {area.distance} hexes. Stage nearer.", LIFT)
        for target in self.hexes:
            judge_shore(turn, area, target, self.key)
        for earlier in turn.of(Beachhead, self.nation):
            if earlier.port == port.key and not in_use(turn, earlier):
                turn.remove(earlier)
        turn.add(area)
        turn.note(f"At {area.distance} hexes, lift falls by {figure(100 - 100 * share)}%.")
        name = turn.name(Nation, self.nation)
        news = f"Turn {self.turn}: {name} declares a staging area at {port.label(turn)}."
        turn.tell(books_open_to(turn, self.nation), news)


class GiveUpStagingArea(WarOrder):
    """Take its marker off the board as the month begins. No landing force or pipeline may still
    depend on it."""

    title = "Give up a staging area"
    rule = STAGING
    wording = ("Give up the staging area at {port}",)

    port = staging_port("Staging area")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Beachhead, nation))

    def carry_out(self, turn: Turn) -> None:
        place, name = self.port.label(turn), turn.name(Nation, self.nation)
        if not (area := _last_declared(turn, self.nation, self.port)):
            raise Refusal(f"You have no staging area at {place}.")
        if in_use(turn, area):
            raise Refusal(f"A landing force or a pipeline still depends on {place}.")
        turn.remove(area)
        turn.tell(books_open_to(turn, self.nation), f"{name} gives up its staging area at {place}.")
