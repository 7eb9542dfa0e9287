"""The report's lines on ground: control, railways and zones of control."""

from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from rulesets.weltkrieg.board.changes import Capture, Change, Settled, Upheavals, last_month
from rulesets.weltkrieg.board.facts import reach_nish
from rulesets.weltkrieg.calendar import number_of
from rulesets.weltkrieg.choices import at_war_first
from rulesets.weltkrieg.clocks import TurnOfMonth
from rulesets.weltkrieg.models.map import Factory, Landmark, Railway, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import GREECE, ROMANIA
from rulesets.weltkrieg.politics.greece import enter_salonika
from rulesets.weltkrieg.politics.joining import enter_neutral
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, at_war, friends, side_of
from rulesets.weltkrieg.territory import in_northern_greece, salonika_is_open

CONTROL, ZOC = "site-control", "zoc"


class Control(Change):
    """A site has changed hands, with all that stands in it. Ground won back from the enemy goes to
    its home nation, whichever ally took it."""

    title = "Control"
    rule = CONTROL
    wording = ("{holder} took {site} on turn {turn}",)

    site = Pick("Site", Site, detail=lambda world, _, site: world.name(Power, site.nation))
    holder = Pick("Taken by", Power, likely=at_war_first)
    turn = TurnOfMonth()

    def _by_leave(self, world: World) -> bool:
        """Whether it is Greek ground that the taker's side may enter while Greece is neutral."""
        if at_war(world, GREECE) or not in_northern_greece(self.site):
            return False
        if self.holder.side == CENTRAL:
            return side_of(world, ROMANIA) == ENTENTE
        return salonika_is_open(world)

    def _require_sense(self, turn: Turn) -> None:
        site, holder = self.site, self.holder
        if not holder.at_war and holder.key != site.home:
            raise Refusal(f"{holder.name} is neutral, and can only be given back its own ground.")
        old_greece = site.nation == GREECE and not in_northern_greece(site)
        violated = old_greece and turn.get(Power, GREECE).violated_by
        if old_greece and holder.side == ENTENTE and salonika_is_open(turn) and not violated:
            text = "Entente units that enter the rest of neutral Greece are interned. Report them"
            raise Refusal(
                f"{text} as eliminated, or first report “Neutral entered”.", "salonika-access"
            )
        for capture in turn.scratch(Upheavals).captures:
            if capture.site == site.key and (later := number_of(capture.when)) > self.turn:
                raise Refusal(f"{site.name} is taken on turn {later} above. Put this line first.")
        self.settle(turn, CONTROL, site.key, self.turn)

    def carry_out(self, turn: Turn) -> None:
        self._require_sense(turn)
        site, taker, loser = self.site, self.holder, turn.get(Power, self.site.nation)
        guest = self._by_leave(turn) and taker.side == ENTENTE
        stood_aside = not loser.at_war or loser.joined == turn.now
        if taker.at_war and stood_aside and not self._by_leave(turn):
            enter_neutral(turn, loser, taker)
        if Landmark.SALONIKA in site.landmarks and taker.side == ENTENTE:
            enter_salonika(turn, turn.now - 1)
        if Landmark.NISH in site.landmarks and taker.side == CENTRAL:
            reach_nish(turn)
        holder = site.home if guest or site.home in friends(turn, taker.key) else taker.key
        if holder == site.nation:
            turn.note(f"{site.name} stays with {loser.name}.")
            return
        if holder not in friends(turn, loser.key):
            _capture(turn, site, holder, last_month(turn, self.turn))
        site.nation = holder
        turn.tell(None, f"{site.name} has passed from {loser.name} to {turn.name(Power, holder)}.")


def _capture(turn: Turn, site: Site, holder: str, when: int) -> None:
    captures = turn.scratch(Upheavals).captures
    captures.append(Capture(site.key, site.nation, when))
    captures.sort(key=lambda capture: capture.when)
    for factory in turn.rows(Factory).values():
        if factory.place == site.key:
            factory.captured |= not {site.nation, holder} <= set(friends(turn, factory.nation))
    if (ZOC, site.key) not in turn.scratch(Settled):
        site.enemy_zoc = False  # It was the takers' own.


class RailCut(Change):
    """Nothing is traced along it until it is restored."""

    title = "Rail cut"
    rule = CONTROL
    wording = ("The railway from {railway} is cut",)
    cuts = True

    railway = Pick("Railway", Railway)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, Railway, self.railway.key)
        self.railway.cut = self.cuts
        turn.tell(None, f"{turn.outcome['text']}.")


class RailRestored(RailCut):
    """It is active again."""

    title = "Rail restored"
    wording = ("The railway from {railway} is restored",)
    cuts = False

    railway = Pick(
        "Railway",
        Railway,
        detail=lambda _, __, one: "cut" * one.cut,
        likely=lambda _, __, one: one.cut,
    )


class ZocEntered(Change):
    """Its resource centres give nothing until you report it clear, or it changes hands."""

    title = "Enemy ZOC"
    rule = CONTROL
    wording = ("{site} is in an enemy ZOC",)
    covered = True

    site = Pick("Site", Site)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, ZOC, self.site.key)
        self.site.enemy_zoc = self.covered
        turn.tell(None, f"{turn.outcome['text']}.")


class ZocCleared(ZocEntered):
    """Its resource centres work again."""

    title = "ZOC cleared"
    wording = ("{site} is clear of enemy ZOC",)
    covered = False

    site = Pick(
        "Site",
        Site,
        detail=lambda _, __, site: "in an enemy ZOC" * site.enemy_zoc,
        likely=lambda _, __, site: site.enemy_zoc,
    )
