"""Salonika, the entrenched camp and the march on Athens."""

from campaign.engine.inputs import Count, Many, Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.models.forces import Arm, Size, Unit
from rulesets.weltkrieg.models.map import Landmark, Site
from rulesets.weltkrieg.models.politics import Facts, Power
from rulesets.weltkrieg.nations import GREECE, ROMANIA
from rulesets.weltkrieg.politics.entry import Attempts
from rulesets.weltkrieg.politics.joining import facts_of, join
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, at_war, side_of
from rulesets.weltkrieg.territory import in_northern_greece, marked, salonika_is_open

STRENGTHENED = ("I", "II", "III", "IV", "V", "VII", "IX", "XIII", "XIV")
DISBANDED = ("VI", "VIII", "X", "XI", "XII")
DISBANDED_CORPS = ("B", "C", "D", "E")


@rule("salonika-access")
def enter_salonika(turn: Turn, month: int) -> None:
    if Facts.of(turn).salonika is None:
        facts_of(turn).salonika = month
        turn.tell(None, f"The Entente first entered Salonika in {turn.date(month)}.")


def watch_salonika(turn: Turn, month: int) -> None:
    if Facts.of(turn).salonika is None and not at_war(turn, GREECE):
        port = {site.key for site in marked(turn, Landmark.SALONIKA)}
        there = (unit for unit in turn.rows(Unit).values() if unit.place in port and unit.on_map)
        if any(side_of(turn, unit.nation) == ENTENTE for unit in there):
            enter_salonika(turn, month)


def _camp(world: World) -> str:
    facts, needed = Facts.of(world), book(world).camp_garrison
    if not facts.entrenched:
        return (
            "Until hexes 1913, 2012, 2113, 2213 and 2114 are entrenched, British units dig, and "
            "neither move nor attack beyond 3 hexes of Salonika. The 10th Division is free."
        )
    if facts.garrison < needed:
        return (
            f"The camp is dug, so British units may move freely. Until it holds {needed} SP its "
            "trenches can lapse, and only the 10th Division attacks beyond 3 hexes of Salonika."
        )
    return f"The camp at Salonika is garrisoned. Its trenches last while it holds {needed} SP."


def brief_on_greece(turn: Turn) -> None:
    watch_salonika(turn, turn.now)
    if not turn.find(Power, GREECE) or at_war(turn, GREECE):
        return
    north_is_open = side_of(turn, ROMANIA) == ENTENTE
    if salonika_is_open(turn):
        central = (
            "cross into the north" if north_is_open else "attack over the border, not cross it"
        )
        text = (
            "The Entente may use Salonika, and Greece north of the 1881 border. Its units that go "
            f"further are interned. The Central Powers may {central}."
        )
        turn.tell(None, text, "salonika-access")
    if Facts.of(turn).salonika is not None:
        turn.tell(None, _camp(turn), "entrenched-camp")
    if salonika_is_open(turn) or north_is_open:
        text = (
            "Greek units stand still, and only counterattack. The Entente ignores their ZOC. The "
            "Central Powers pay for it, stop on first entering each, and roll a d6 for each Greek "
            "hex in their ZOC as they next move. On a 1 the unit stays for a month, with 2 SP of "
            "their infantry or cavalry beside it. Otherwise it is removed."
        )
        turn.tell(None, text, "neutral-greek-army")


def no_base(world: World, nation: str, site: Site) -> Refusal | None:
    holder = side_of(world, site.nation)
    if holder == ENTENTE and (site.home == GREECE or Landmark.MACEDONIA in site.landmarks):
        return None
    if holder != CENTRAL and in_northern_greece(site):
        return None
    return Refusal(f"{site.name} is not in the Entente's part of Greece or Macedonia.")


def cannot_march(world: World, nation: str, unit: Unit) -> Refusal | None:
    site = world.find(Site, unit.place)
    if not (site and unit.on_map and side_of(world, unit.nation) == ENTENTE):
        return Refusal(f"{unit.label(world)} is no Entente unit in Greece or Macedonia.")
    return no_base(world, nation, site)


class ForceGreekEntry(WarOrder):
    """March on Athens, long enough after the first landing at Salonika. Greece joins the Entente
    with a smaller army, which is not released at once."""

    title = "Force Greek entry"
    rule = "greek-forced-entry"
    wording = (
        "Occupy Athens",
        " with {units}",
        " · {others} SP of unlisted units",
        " from {start}",
    )

    units = Many(Pick("Units", Unit, cannot_march), required=False)
    others = Maybe(Count("SP of units that the app does not list"))
    start = Maybe(Pick("Where those start", Site, no_base))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        landed = Facts.of(world).salonika is not None
        return landed and side_of(world, nation) == ENTENTE and not at_war(world, GREECE)

    def check(self, world: World) -> None:
        if side_of(world, self.nation) != ENTENTE:
            raise Refusal("Only the Entente can force Greece into the war.")
        if self.others and not self.start:
            raise Refusal("Say where the unlisted units start.", field="start")

    def _require_grounds(self, turn: Turn) -> None:
        figures, landed = book(turn), Facts.of(turn).salonika
        odds = turn.scratch(Attempts).chances.get((GREECE, ENTENTE))
        if odds is None or at_war(turn, GREECE):
            raise Refusal("Greece is no longer a neutral that can be forced.")
        if landed is None:
            raise Refusal("The Entente has not yet entered Salonika.")
        if turn.now < (first := landed + figures.salonika_months):
            raise Refusal(
                f"It is too soon after the landing at Salonika: wait for {turn.date(first)}."
            )
        if any(side_of(turn, site.nation) == CENTRAL for site in marked(turn, Landmark.SALONIKA)):
            raise Refusal("The Entente must hold Salonika.")
        if not odds.percent:
            raise Refusal(f"The chance of Greek entry must be above 0. {odds.working}.")
        points = sum(unit.strength for unit in self.units) + (self.others or 0)
        if points < figures.athens_points:
            raise Refusal(f"It takes {figures.athens_points} SP, and this is {points}.")

    def carry_out(self, turn: Turn) -> None:
        self._require_grounds(turn)
        turn.doubt("An ally may be there first.")
        for athens in marked(turn, Landmark.ATHENS)[:1]:
            for unit in self.units:
                unit.place, unit.hexes, unit.hex = athens.key, 0, ""
        join(turn, turn.get(Power, GREECE), ENTENTE, "Athens is occupied")
        _reform_the_army(turn)


def _reform_the_army(turn: Turn) -> None:
    released = turn.now + book(turn).greek_release
    for unit in turn.of(Unit, GREECE):
        number, is_hq = unit.name.partition(" ")[0], unit.arm == Arm.HQ
        weak = (unit.arm, unit.size, unit.full) == (Arm.INFANTRY, Size.DIVISION, 1)
        if not unit.on_map:
            continue
        if (weak and number in DISBANDED) or (is_hq and number in DISBANDED_CORPS):
            turn.remove(unit)
            continue
        unit.released = released
        if weak and number in STRENGTHENED:
            unit.full = 2
    text = (
        f"Greek divisions {', '.join(STRENGTHENED)} become 2-4. Remove divisions "
        f"{', '.join(DISBANDED)} and corps HQs {', '.join(DISBANDED_CORPS)}. The rest neither "
        f"move nor attack until {turn.date(released)}."
    )
    turn.tell(None, text)


@rule("greek-forced-entry")
def release_the_greeks(turn: Turn) -> None:
    due = [u for u in turn.of(Unit, GREECE) if u.released is not None and u.released <= turn.now]
    for unit in due:
        unit.released = None
    if due:
        turn.tell(None, "The Greek army is released, and may move and attack.")
