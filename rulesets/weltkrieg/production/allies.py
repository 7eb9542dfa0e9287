"""Who may build for whom, by what route, and with whose consent."""

from campaign.engine.inputs import Count, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import listed
from economy.paying import FromAccount, FromAllowance, Need
from rulesets.weltkrieg import nations
from rulesets.weltkrieg.choices import MonthlyOrder
from rulesets.weltkrieg.economy.manpower import (
    exile_recruits,
    in_exile,
    personnel_centres,
    recruits,
)
from rulesets.weltkrieg.economy.survey import Country, surveyed
from rulesets.weltkrieg.models.economy import Manpower
from rulesets.weltkrieg.models.map import Landmark, Port, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.shipping.seas import Activity, sea_route
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, NEUTRAL, SIDES, side_of
from rulesets.weltkrieg.territory import marked

RULE = "allied-replacements"
PATRONS = {
    nations.BELGIUM: ((nations.FRANCE, nations.BRITAIN), (ENTENTE,)),
    nations.SERBIA: ((nations.FRANCE, nations.BRITAIN), (ENTENTE,)),
    nations.OTTOMANS: ((nations.GERMANY,), (CENTRAL,)),
    nations.BULGARIA: ((nations.GERMANY,), (CENTRAL,)),
    nations.ROMANIA: ((nations.RUSSIA,), SIDES),
}
"""For each receiver, who may build its RPL, and on which side."""


def builds_for(world: World, builder: str, receiver: str) -> bool:
    builders, sides = PATRONS.get(receiver, ((), ()))
    side = side_of(world, receiver)
    return builder in builders and side in sides and side == side_of(world, builder)


def client(world: World, nation: str, receiver: Power) -> Refusal | None:
    if builds_for(world, nation, receiver.key):
        return None
    others = [world.name(Power, key) for key in PATRONS if builds_for(world, nation, key)]
    offer = f"only for {listed(['yourself', *others])}"
    return Refusal(f"You cannot build for {receiver.name} now, {offer}.", RULE)


def patron(world: World, nation: str, builder: Power) -> Refusal | None:
    if builds_for(world, builder.key, nation):
        return None
    return Refusal(f"{builder.name} cannot build RPL for you.", RULE)


class Consents(dict[tuple[str, str], int]):
    """The manpower that a receiver lets a builder use this month."""


class AllowReplacements(MonthlyOrder):
    """Let an ally's factories build RPL for you with your manpower. Your own lines are paid
    first."""

    title = "Let an ally build your RPL"
    rule = RULE
    wording = ("Let {builder} use up to {manpower} manpower for our RPL", ", {monthly}")

    builder = Pick("Ally", Power, patron)
    manpower = Count("Most manpower in a month")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(builds_for(world, builder, nation) for builder in world.rows(Power))

    def carry_out(self, turn: Turn) -> None:
        consents, pair = turn.scratch(Consents), (self.nation, self.builder.key)
        consents[pair] = consents.get(pair, 0) + self.manpower
        turn.doubt(f"{self.builder.name} may use it.", Manpower.of(turn, self.nation))


class FromAlly(FromAccount):
    @property
    def name(self) -> str:
        return f"{self.turn.name(Power, self.account.nation)}'s manpower"


def manpower_of(turn: Turn, builder: str, receiver: str, each: int) -> list[Need]:
    """What an ally must have, and allow, of the manpower for its RPL."""
    name, pool = turn.name(Power, receiver), Manpower.of(turn, receiver)
    if not turn.knows(receiver):
        turn.doubt(f"{name} must allow this on its own sheet, and have the manpower left.")
        total = pool.amount + recruits(surveyed(turn)[receiver])[0] + exile_recruits(turn, receiver)
        return [FromAllowance(turn, each, RULE, pool.key, f"{name}'s manpower", total)]
    pair = receiver, builder
    allowed = turn.scratch(Consents).get(pair, 0)
    title = f"Manpower that {name} has allowed with “{AllowReplacements.title}”"
    return [FromAlly(turn, each, RULE, pool), FromAllowance(turn, each, RULE, pair, title, allowed)]


def reaches_serbia(builder: Country) -> bool:
    world, parts = builder.world, builder.parts
    if in_exile(world, nations.SERBIA):
        return True
    centres = [site.key for site in personnel_centres(world, nations.SERBIA) if site.key in parts]
    inland = frozenset[str]().union(*(parts[key] for key in centres))
    if inland & builder.heartland:
        return True
    ports = [port for port in world.all(Port) if port.working]
    starts = sorted({port.waters for port in ports if port.place in builder.heartland})
    ends = sorted({port.waters for port in ports if port.place in inland})
    return any(
        sea_route(world, builder.key, start, end, Activity.TRANSPORT)
        for start in starts
        for end in ends
    )


def istanbul(germany: Country) -> Site | None:
    sites = marked(germany.world, Landmark.ISTANBUL)
    return next((site for site in sites if site.key in germany.parts), None)


def transit_bar(germany: Country) -> str:
    """Why nothing can go through Romania, if it cannot."""
    world = germany.world
    if not builds_for(world, germany.key, nations.OTTOMANS):
        return "only Germany can, for an Ottoman Empire that is with the Central Powers"
    if any(world.get(Site, key).home == nations.OTTOMANS for key in germany.heartland):
        return "the Central Powers have a railway of their own to the Ottoman Empire"
    if side_of(world, nations.ROMANIA) != NEUTRAL:
        return "Romania is not neutral"
    if side_of(world, nations.BULGARIA) == ENTENTE:
        return "Bulgaria is with the Entente"
    return "" if istanbul(germany) else "the Central Powers do not hold Istanbul"
