"""`target-reference-points`: registering them, and how many a side has in a battle."""

from campaign.engine.inputs import Count, Maybe
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted
from military.battles import brief
from military.models.battles import Battle
from rulesets.island_war.artillery.missions import BatteryOrder, own_battery
from rulesets.island_war.choices import own_sector
from rulesets.island_war.forces.roster import require_free
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.support import ReferencePoints
from rulesets.island_war.pioneers.fortifications import manned_by
from rulesets.island_war.settings import book


class OnTheMap(Question):
    """They are spread over the whole sector, so only a few fall on any one battle's map."""

    rule = "target-reference-points"

    points = Count("TRPs on the map", 0, 999)


def open_from(world: World, sector: Sector) -> int:
    """The first turn in which its holder has had it long enough."""
    return 0 if sector.taken is None else sector.taken + book(world).trp_turns + 1


def registered(world: World, nation: str, place: str) -> int:
    """How many batteries have TRPs there."""
    return sum(row.place == place for row in world.of(ReferencePoints, nation))


class RegisterPoints(BatteryOrder):
    """Have a battery register its target reference points in a sector in its reach that you have
    held for a whole turn. It can still move or fire. They stay if the sector is lost, and help you
    to take it back."""

    title = "Register TRPs"
    rule = "target-reference-points"
    wording = ("Register the TRPs of {battery}", " in {sector}")

    battery = own_battery()
    sector = Maybe(own_sector(help="If empty, the one where it stands."))

    def carry_out(self, turn: Turn) -> None:
        battery, sector = self.battery, self.sector or turn.get(Sector, self.battery.place)
        where = sector.label(turn)
        if battery.job:
            require_free(turn, [battery], moving=False)
        if sector.nation != self.nation or sector.contested:
            raise Refusal(f"TRPs need a sector that you hold uncontested, and {where} is not one.")
        if turn.now < (first := open_from(turn, sector)):
            reason = f"You have not held {where} for long enough. Register from {turn.date(first)}."
            raise Refusal(reason)
        if reason := self.too_far(turn, battery.place, [sector]):
            raise Refusal(reason)
        points = ReferencePoints.make(nation=self.nation, place=sector.key, battery=battery.code)
        if turn.find(ReferencePoints, points.own_key()):
            raise Refusal(f"{battery.label(turn)} already has its TRPs in {where}.")
        turn.add(points)
        total = registered(turn, self.nation, sector.key) * book(turn).battery_trps
        turn.note(f"You now have {counted(total, 'TRP')} across {where}.")


def _registered_text(turn: Turn, battle: Battle, nation: str, batteries: int) -> str:
    figures = book(turn)
    total = batteries * figures.battery_trps
    text = f"{battle.name}: how many of the TRPs of {turn.name(Nation, nation)} fall on the map?"
    facts = {"Across the sector": str(total)}
    suggestion = {"points": min(total, batteries * figures.trps_on_map)}
    ruled = turn.ask(OnTheMap, nation, f"{battle.key}-{nation}", text, facts, suggestion)
    shown = min(total, ruled.points) if ruled else 0
    return f"You have {counted(total, 'TRP')} across the sector, with {shown} on this map."


@rule("target-reference-points")
def brief_points(turn: Turn, battle: Battle) -> None:
    settled = turn.now >= open_from(turn, turn.get(Sector, battle.place))
    for nation in battle.owners():
        parts = []
        if batteries := registered(turn, nation, battle.place):
            parts.append(_registered_text(turn, battle, nation, batteries))
        if settled and nation in battle.second_side and nation == manned_by(turn, battle):
            extra = counted(book(turn).defenders_trps, "TRP")
            parts.append(f"As the defender, you place {extra} wherever you like.")
        none = "You have no TRPs. Artillery fires to a plan, or at the call of its spotters."
        brief(turn, battle, [nation], "Target reference points", " ".join(parts) or none)
