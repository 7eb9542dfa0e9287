"""`captured-equipment`."""

from collections import Counter
from fractions import Fraction

from campaign.engine.inputs import Pick, Quantities
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import GM
from economy.models import Condition, Stock
from military.models.battles import Battle
from military.results import Reconciliation, apportion_among
from military.salvage import in_words, share_of
from rulesets.grand_strategy.models import Category, City, Equipment, Nation
from rulesets.grand_strategy.models.equipment import AIRCRAFT, LIFT
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.scenarios import Contingent
from rulesets.grand_strategy.settings import book

NEVER_SALVAGED = {*AIRCRAFT, *LIFT, Category.IRREGULARS, Category.ATOMIC_BOMB}


def not_fighting(world: World, nation: str, other: Nation) -> Refusal | None:
    battles = (battle for battle in world.all(Battle) if battle.fought == world.now)
    if any(other.key in battle.owners() for battle in battles):
        return None
    return Refusal(f"{other.name} fought no battle this month.")


class Percentages(Quantities[Nation]):
    def show(self, world: World, stored: dict[str, int]) -> str:
        return listed(f"{self.inner.show(world, key)} {stored[key]}%" for key in sorted(stored))


class Salvage(Question):
    """Give each nation its percentage of the abandoned equipment. What you give to nobody is
    destroyed. The suggestion follows the land equipment that each has left in its units."""

    rule = "captured-equipment"

    shares = Percentages(Pick("Percentage for each nation", Nation, not_fighting), required=False)

    def check(self, world: World) -> None:
        if (total := sum(share for _, share in self.shares)) > 100:
            raise Refusal(f"These come to {total}%, and there is only 100%.", field="shares")


def _depot(world: World, battle: Battle, nation: str) -> City | None:
    """Its largest city in the theatre, or failing that anywhere."""
    cities = world.of(City, nation)
    return max(cities, key=lambda c: (c.theatre == battle.theatre, c.population), default=None)


@rule("captured-equipment")
def share_salvage(turn: Turn, battle: Battle, found: Reconciliation[Unit]) -> None:
    lost, left = Counter[str](), Counter[str]()
    for (nation, key), line in found.balances.items():
        if turn.get(Equipment, key).category not in NEVER_SALVAGED:
            lost[key] += line.lost
            left[nation] += line.in_units
    part = book(turn).abandoned_share
    abandoned = share_of(lost, part)
    if not abandoned:
        return
    facts = {"Abandoned": in_words(turn, abandoned)} | {
        turn.name(Nation, nation): f"{left[nation]:,} items of land equipment left in units"
        for nation in battle.owners()
    }
    shares = dict(+Counter(apportion_among(100, +left)))
    text = f"Who gathers the equipment abandoned in {battle.name}?"
    ruled = turn.ask(Salvage, GM, battle.key, text, facts, {"shares": shares})
    assert ruled
    for taker, share in ruled.shares:
        won = share_of(abandoned, Fraction(share, 100))
        if not (won and (city := _depot(turn, battle, taker.key))):
            continue
        for key, count in won.items():
            state = Condition.DAMAGED if turn.get(Equipment, key).armour else Condition.UNCREWED
            working = f"{share}% of {abandoned[key]:,} abandoned in {battle.name}"
            turn.post(Stock.of(turn, taker.key, city.key, key, state.value), count, working)
        if contingent := turn.find(Contingent, f"{battle.key}:{taker.key}"):
            contingent.salvaged = won
        turn.tell(
            [taker.key],
            f"Salvage from {battle.name}, now at {city.name}: {in_words(turn, won)}. Armour needs "
            "repair, and the rest needs crews.",
        )
