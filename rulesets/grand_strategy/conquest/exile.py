"""Custodians, the manpower that they raise, and a fallen nation's return."""

from collections.abc import Mapping
from fractions import Fraction

from campaign.engine.inputs import Many, Pick, Quantities, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import figure, storable
from campaign.models import GM
from diplomacy.choices import not_other
from diplomacy.models import Treaty
from diplomacy.wars import war_between
from rulesets.grand_strategy.economics.costs import add_manpower
from rulesets.grand_strategy.economics.income import with_educated
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.conquest import Custody, ExilePlan
from rulesets.grand_strategy.models.nations import Fate
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_cities


def no_custodian(world: World, nation: str, other: Nation) -> Refusal | None:
    if other.defeated is not None:
        return Refusal(f"{other.name} has itself been overrun.")
    if war_between(world, nation, other.key):
        return Refusal(f"{other.name} is at war with {world.name(Nation, nation)}.")
    return not_other(world, nation, other)


def custodies(world: World, ward: str) -> list[Custody]:
    return [custody for custody in world.all(Custody) if custody.ward == ward]


def named_custodians(world: World, nation: str) -> dict[str, int]:
    """Those in its plan who can still serve, with their shares."""
    plan = world.find(ExilePlan, nation)
    named = plan.custodians.items() if plan else ()
    return {key: n for key, n in named if not no_custodian(world, nation, world.get(Nation, key))}


def leads_exiles(world: World, nation: str) -> bool:
    plan = world.find(ExilePlan, nation)
    return plan is not None and plan.stays


@rule("foreign-manpower")
def appoint_custodians(
    turn: Turn, ward: str, shares: Mapping[str, int], percent: int = 100
) -> None:
    """Share out so many per cent of a nation's people, and give each custodian its first men."""
    people = sum(city.population for city in home_cities(turn, ward))
    name, per = turn.name(Nation, ward), book(turn).people_per_exile
    for key, share in shares.items():
        theirs = storable(Fraction(people * percent * share, 100 * sum(shares.values())))
        turn.add(Custody(nation=key, ward=ward, people=theirs))
        working = f"Exiles from {figure(theirs)} people of {name}, at 1 in {per:,}"
        add_manpower(turn, key, with_educated(turn, Fraction(theirs, per)), working, ward)
    custodians = names_of(turn, shares)
    turn.tell(None, f"The interests of {name} are in the care of {custodians}.", "national-defeat")


def settle_leadership(turn: Turn, nation: Nation) -> None:
    shares = named_custodians(turn, nation.key) or {
        custody.nation: 1 for custody in custodies(turn, nation.key)
    }
    if leads_exiles(turn, nation.key):
        turn.tell(None, f"The government of {nation.name} fights on from exile.")
    elif shares:
        leader = turn.name(Nation, max(shares, key=shares.__getitem__))
        turn.tell(None, f"{leader} takes charge of the exiled government of {nation.name}.")
        turn.tell([GM], f"Give the seat of {nation.name} to the player of {leader}.")


@rule("foreign-manpower")
def collect_exiles(turn: Turn) -> None:
    per = book(turn).people_per_foreign_recruit
    for custody in turn.all(Custody):
        people, ward = figure(custody.people), turn.name(Nation, custody.ward)
        working = f"Exiles from {people} people of {ward}, at 1 in {per:,}"
        crew = with_educated(turn, Fraction(custody.people, per))
        add_manpower(turn, custody.nation, crew, working, custody.ward)


class NameCustodians(Order):
    """Say who is to look after your nation if it is overrun, and whether you stay on as leader of
    its government in exile. Custodians raise manpower from your people. It is kept secret until it
    is needed, and can also be given after a defeat that left you with none."""

    title = "Name custodians or go into exile"
    rule = "national-defeat"
    wording = ("If overrun, trust {custodians}", ", in the shares {shares}", ", and {stay}")
    single = True

    custodians = Many(Pick("Custodians", Nation, no_custodian))
    shares = Quantities(
        Pick("Shares", Nation, no_custodian, help="Such as 2 and 1. Empty: equal shares."),
        required=False,
    )
    stay = Tick("I stay on to lead the government in exile", reads="lead the exiles")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return not custodies(world, nation)

    def check(self, world: World) -> None:
        named = {nation.key for nation in self.custodians}
        if self.shares and {nation.key for nation, _ in self.shares} != named:
            raise Refusal("Give a share to each custodian and no other nation.", field="shares")

    def carry_out(self, turn: Turn) -> None:
        if custodies(turn, self.nation):
            raise Refusal("Your custodians are already appointed.")
        if old := turn.find(ExilePlan, self.nation):
            turn.remove(old)
        shares = self.shares or [(nation, 1) for nation in self.custodians]
        named = dict(sorted((nation.key, share) for nation, share in shares))
        turn.add(ExilePlan(nation=self.nation, custodians=named, stays=self.stay))
        nation = turn.get(Nation, self.nation)
        if nation.defeated is None:
            turn.note("This is kept until it is needed, or you name others.")
        elif not turn.forecast_for:
            appoint_custodians(turn, self.nation, named)
            settle_leadership(turn, nation)


@rule("national-defeat")
def liberate(turn: Turn, key: str, liberator: str) -> None:
    """A nation has a home city back. Its custodians keep the men that they have raised."""
    nation = turn.get(Nation, key)
    for custody in custodies(turn, key):
        turn.tell(custody.owners(), f"The custody of {nation.name} is over.")
        turn.remove(custody)
    if nation.defeated is None:
        return
    nation.defeated = None
    if nation.fate == Fate.DEFEATED:
        nation.fate = Fate.PLAYING.value
    turn.tell(None, f"{nation.name} is liberated.")
    if nation.neutral:
        _return_to_gm(turn, nation, liberator)
    elif not leads_exiles(turn, key):
        turn.tell([GM], f"Decide who now has the seat of {nation.name}.")


@rule("neutral-nations")
def _return_to_gm(turn: Turn, nation: Nation, liberator: str) -> None:
    turn.tell([GM], f"You give the orders of {nation.name} again. Take back any seat for it.")
    key = f"{turn.now}-liberation-{nation.key}"
    if not liberator or turn.find(Treaty, key):
        return
    parties, ally = sorted([nation.key, liberator]), turn.name(Nation, liberator)
    text = f"{nation.name} returns to the GM, as an ally of {ally}."
    turn.add(
        Treaty(
            key=key,
            name=f"Alliance of {nation.name} and {ally}",
            parties=parties,
            signed_by=parties,
            text=text,
            public=True,
            made=turn.now,
        )
    )
    turn.tell(None, text)
