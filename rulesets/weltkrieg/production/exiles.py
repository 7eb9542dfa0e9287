"""The Belgian and Serbian armies, which must stay near home."""

from campaign.engine.inputs import Many, Maybe, Pick, Tick, Words
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from military.routes import is_located, kilometres
from rulesets.weltkrieg.choices import WarOrder, own_on_map
from rulesets.weltkrieg.economy.manpower import EXILES
from rulesets.weltkrieg.models.forces import Arm, Unit, Whereabouts
from rulesets.weltkrieg.models.map import Railway, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.production.builds import in_dead_pile
from rulesets.weltkrieg.roster import weaken
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import at_war
from rulesets.weltkrieg.territory import friendly_sites

RULE = "exile-army-limits"


def from_home(world: World, nation: str, site: Site) -> tuple[bool, str]:
    """Whether a site is near a nation's home or where its army may go, and how far in words."""
    allowed = world.get(Power, nation).abroad
    home = [one for one in world.all(Site) if one.home == nation or one.key == allowed]
    if site.home == nation or site.key == allowed:
        return True, "At home" if site.home == nation else "You allowed it earlier"
    if any(Railway.between(world, site.key, one.key) for one in home):
        return True, "Next along the railway"
    distances = [kilometres(site, one) for one in home if is_located(site) and is_located(one)]
    if not distances:
        return False, "Beyond the next site along the railway"
    return min(distances) <= book(world).exile_reach, f"{figure(min(distances))} km"


class AllowAwayFromHome(Question):
    """These armies stay as near their own country as they reasonably can."""

    rule = RULE

    allowed = Tick("Allow it")
    reason = Maybe(Words("Reason", help="The player reads this."))


def seek_leave(turn: Turn, nation: str, subject: str, site: Site, wish: str) -> None:
    near, distance = from_home(turn, nation, site)
    turn.doubt("The GM will rule on this.")
    text, facts = f"{turn.name(Power, nation)} asks to {wish}.", {"From home": distance}
    facts["Site"] = site.name
    suggestion = {"allowed": near, "reason": None}
    answer = turn.ask(AllowAwayFromHome, nation, subject, text, facts, suggestion)
    if not (answer and answer.allowed):
        reason = answer.reason if answer else ""
        raise Refusal(f"The GM refuses: {reason or f'{site.name} is too far from home.'}", RULE)


def check_stays_near(turn: Turn, subject: str, unit: Unit, site: Site) -> None:
    """Shipping one of their units far from home needs the GM's leave."""
    if unit.nation in EXILES and not from_home(turn, unit.nation, site)[0]:
        wish = f"ship {unit.name} to {site.name}"
        seek_leave(turn, unit.nation, f"{subject}:{unit.key}", site, wish)


class ExileOrder(WarOrder):
    rule = RULE

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return nation in EXILES and at_war(world, nation)

    def check(self, world: World) -> None:
        super().check(world)
        if self.nation not in EXILES:
            raise Refusal("Only Belgium and Serbia give this order.")


class MoveExileArmy(ExileOrder):
    """Ask the GM's leave to take the army to another front. The move itself is made on the board,
    or by sea transport."""

    title = "Ask to move the army abroad"
    wording = ("Ask to move the army to {place}",)

    place = Pick("To", Site)

    def carry_out(self, turn: Turn) -> None:
        seek_leave(turn, self.nation, self.key, self.place, f"move its army to {self.place.name}")
        power = turn.get(Power, self.nation)
        power.abroad = self.place.key
        turn.tell(None, f"{power.name}'s army may operate around {self.place.name}.")


def lost_hq(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.arm != Arm.HQ:
        return Refusal(f"{unit.label(world)} is no HQ.")
    return in_dead_pile(world, nation, unit)


def own_rpl(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.arm != Arm.RPL:
        return Refusal(f"{unit.label(world)} is no RPL unit.")
    return own_on_map(world, nation, unit)


class RebuildExileHq(ExileOrder):
    """Spend your own RPL to put a lost HQ back on the map at once, as near home as can be. The GM
    approves the place."""

    title = "Rebuild an HQ from RPL"
    wording = ("Rebuild {hq} at {place} from {replacements}",)

    hq = Pick("HQ", Unit, lost_hq)
    replacements = Many(Pick("RPL to spend", Unit, own_rpl))
    place = Pick("At", Site)

    def carry_out(self, turn: Turn) -> None:
        owed, held = book(turn).exile_hq_cost, sum(unit.strength for unit in self.replacements)
        if held < owed:
            raise Refusal(f"An HQ takes {owed} RPL points, and these units have {held}.")
        if self.place.key not in friendly_sites(turn, self.nation):
            raise Refusal(f"Your side does not hold {self.place.name}.")
        seek_leave(
            turn, self.nation, self.key, self.place, f"rebuild {self.hq.name} at {self.place.name}"
        )
        turn.note(f"It takes {owed} RPL points.")
        for unit in self.replacements:
            spent = min(owed, unit.strength)
            weaken(turn, unit, spent)
            owed -= spent
        self.hq.status, self.hq.place = Whereabouts.MAP.value, self.place.key
