"""`air-combat`: which flights meet, what the GM makes of it, and what those that get through do."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from campaign.engine.inputs import Pick, Ranked
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed, some_of
from campaign.models import GM
from diplomacy.wars import war_between
from military.battles import brief
from rulesets.island_war.air.flights import crews_in_words, flights_of, got_through, planes_of
from rulesets.island_war.air.losses import damage, shoot_down
from rulesets.island_war.air.missions import GUARDED
from rulesets.island_war.air.pilots import crewed
from rulesets.island_war.intelligence.appraisal import spare_die
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.price_list import Item
from rulesets.island_war.models.support import Flight, Mission, Plane
from rulesets.island_war.support.sides import battles_of, side_of

HUNTERS = (Mission.PATROL, Mission.SWEEP)
FIGHTERS = (*HUNTERS, Mission.ESCORT)
SECTORS_NAMED = 4


def _planes(label: str) -> Ranked[Plane]:
    def whose(world: World, nation: str, plane: Plane) -> str:
        return world.name(Nation, plane.nation)

    return Ranked(Pick(label, Plane, detail=whose), required=False)


class AirCombat(Question):
    """The book gives no odds. Sweeps go for fighters first, and strike planes second. We suggest no
    losses, and that a strike or a recon flight turns back if the fighters that it meets outnumber
    it and its escort. A transport has dropped its load by now."""

    rule = "air-combat"

    shot_down = _planes("Shot down")
    damaged = _planes("Damaged")
    turned_back = _planes("Turned back unharmed")

    def check(self, world: World) -> None:
        named = Counter(plane.key for plane in (*self.shot_down, *self.damaged, *self.turned_back))
        if twice := [world.name(Plane, key) for key, times in named.items() if times > 1]:
            raise Refusal(f"Give each plane one fate. More are given for {listed(twice)}.")


def _escorts(world: World, flight: Flight) -> list[Flight]:
    escorts = flights_of(world, Mission.ESCORT) if flight.mission in GUARDED else ()
    return [one for one in escorts if (one.nation, one.target) == (flight.nation, flight.target)]


def meetings(world: World) -> dict[str, dict[str, list[str]]]:
    """For each flight that meets the enemy: the flights that it meets, and over which sectors."""
    found: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    flights = flights_of(world)
    for hunter in flights_of(world, *HUNTERS):
        area = set(hunter.covers)
        for prey in flights:
            over = [place for place in prey.covers if place in area]
            if over and war_between(world, hunter.nation, prey.nation):
                for flight in (prey, *_escorts(world, prey)):
                    found[hunter.key][flight.key] = found[flight.key][hunter.key] = over
    return dict(sorted(found.items()))


def _over(world: World, places: list[str]) -> str:
    return some_of((world.name(Sector, place) for place in places), SECTORS_NAMED)


def _fighters(world: World, keys: Iterable[str]) -> int:
    flights = (world.get(Flight, key) for key in keys)
    return sum(len(planes_of(world, one)) for one in flights if one.mission in FIGHTERS)


def _ask(turn: Turn, met: dict[str, dict[str, list[str]]]) -> AirCombat | None:
    numbers = {key: f"Flight {number}" for number, key in enumerate(met, 1)}
    facts, driven_off = {}, []
    for key, others in met.items():
        flight = turn.get(Flight, key)
        planes, escorts = planes_of(turn, flight), [one.key for one in _escorts(turn, flight)]
        text = f"{turn.name(Nation, flight.nation)}. {flight.label(turn)}: "
        text += f"{crews_in_words(turn, planes)}. "
        if escorts:
            text += f"Escorted by {listed(numbers[one].lower() for one in escorts)}. "
        meets = (f"{numbers[one].lower()} over {_over(turn, at)}" for one, at in others.items())
        facts[numbers[key]] = f"{text}Meets {'; '.join(meets)}."
        outnumbered = _fighters(turn, others) > len(planes) + _fighters(turn, escorts)
        if flight.mission in GUARDED and outnumbered:
            driven_off += [plane.key for plane in planes]
    facts |= spare_die(turn, "combat", "Air combat")
    text = "Flights meet in the air. What comes of it?"
    suggestion = {"shot_down": [], "damaged": [], "turned_back": driven_off}
    return turn.ask(AirCombat, GM, "combat", text, facts, suggestion)


def _blood(turn: Turn, planes: list[Plane]) -> None:
    pilots = crewed(turn)
    for plane in planes:
        if plane.key in pilots:
            pilots[plane.key].fought = True


def _debrief(turn: Turn, flight: Flight, others: dict[str, list[str]], ruled: AirCombat) -> None:
    foes = [plane for key in others for plane in planes_of(turn, turn.get(Flight, key))]
    over = _over(turn, list(dict.fromkeys(place for at in others.values() for place in at)))
    text = f"{flight.label(turn)}: met {counted(len(foes), 'enemy plane')} over {over}."
    if hit := sum(plane.flight in others for plane in ruled.shot_down):
        text += f" Seen to go down: {hit}."
    if back := [plane.name for plane in ruled.turned_back if plane.flight == flight.key]:
        text += f" Turned back: {listed(back)}."
    turn.tell([flight.nation], text)
    _blood(turn, planes_of(turn, flight))


@rule("air-combat")
def fight(turn: Turn) -> None:
    met = meetings(turn)
    if not (met and (ruled := _ask(turn, met))):
        return
    for key, others in met.items():
        _debrief(turn, turn.get(Flight, key), others, ruled)
    for plane in ruled.turned_back:
        plane.turned_back = True
    for plane in ruled.damaged:
        damage(turn, plane)
    for plane in ruled.shot_down:
        shoot_down(turn, plane)


@rule("air-combat")
def strike(turn: Turn) -> None:
    for flight in flights_of(turn, Mission.STRIKE):
        if not (planes := got_through(turn, flight)):
            continue
        if not (battle := battles_of(turn, flight.nation).get(flight.target)):
            turn.tell([flight.nation], f"{flight.label(turn)}: there was no battle to join.")
            continue
        lines = (
            f"{crews_in_words(turn, [one])}: {turn.mention(Item, one.strike)}." for one in planes
        )
        brief(turn, battle, side_of(turn, battle, flight.nation), "Air support", "\n".join(lines))
        turn.tell(
            [flight.nation], f"{flight.label(turn)}: {counted(len(planes), 'plane')} got through."
        )
        _blood(turn, planes)
