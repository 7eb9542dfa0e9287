"""Years of the shipped opening under the caretaker and the umpire, played in memory."""

from collections import Counter
from random import Random

import pytest

from campaign.engine.dice import Seeds
from campaign.engine.forms import read_values
from campaign.engine.phases import carry_out
from campaign.engine.results import Ruled, Status
from campaign.engine.turn import Turn, result_key
from campaign.engine.world import World
from campaign.models import GM, Line
from campaign.sight import Sight
from diplomacy.models import Act, Declaration, War
from economy.models import EconomyPoints
from military.models.battles import Battle
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import City, Grant, Nation, Tech
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.ruleset import GRAND_STRATEGY
from rulesets.grand_strategy.territory import is_occupied
from tests.test_opening import POWERS, shipped, surplus


def settled(turn, now):
    """The world that a turn leaves, as the store would give it back."""
    tables = {
        model: {key: row for key, row in sorted(turn.rows(model).items()) if not row.spent}
        for model in GRAND_STRATEGY.tables_by_name.values()
    }
    return World(GRAND_STRATEGY, now, tables.__getitem__)


def written(view, giver, intents):
    return [
        Line(number=number, type=kind.name, values=read_values(kind, view, giver, typed))
        for number, (kind, typed) in enumerate(intents)
    ]


def nations_orders(world, chance):
    """The world after this month's declarations, and the sheets."""
    declarations, sheets, declared = GRAND_STRATEGY.stages[0].declarations, {}, Turn(world)
    for nation in world.rows(Nation):
        view = Sight.of_nation(nation).view(declared)
        for line in written(
            view, nation, list(GRAND_STRATEGY.stages[0].caretaker(view, nation, chance))
        ):
            if kind := declarations.get(line["type"]):
                carry_out(declared, kind, nation, line)
            else:
                sheets.setdefault(nation, []).append(line)
    return settled(declared, world.now), sheets


def play(world, months, chance=None):
    """The world as each month leaves it, with the runs that it took."""
    for _ in range(months):
        (world, sheets), stage, runs = nations_orders(world, chance), "", []
        while stage or not runs:
            results = GRAND_STRATEGY.made_up_results(world, chance) if chance else {}
            rulings = {result_key(key): Ruled(facts={}, answer=r) for key, r in results.items()}
            sheets[GM] = written(world, GM, GRAND_STRATEGY.umpire(world, chance) if chance else ())
            turn = Turn(world, sheets, rulings, Seeds.of_turn("opening", world.now))
            runs.append(GRAND_STRATEGY.resolve(turn, stage))
            sheets, stage = {}, turn.waits_in
            world = settled(turn, world.now + (not stage))
        yield world, runs


def statuses(runs):
    return Counter(line["status"] for run in runs for one in run.outcomes.values() for line in one)


@pytest.mark.long
def test_six_years_of_peace_leave_no_economy_absurd():
    opening, orders = settled(shipped(), 1), Counter()
    for world, runs in play(opening, 72):
        orders += statuses(runs)
        for nation in world.rows(Nation):
            # A nation that never mobilises runs out of crews, and then much of its income is idle.
            assert 0 < EconomyPoints.of(world, nation).amount <= 54 * surplus(world, nation)
            assert 85 <= morale_of(world, nation).amount <= 155
            assert all(pool.amount > 100 for pool in pools(world, nation))
        assert all(given.level >= 1 for given in world.all(ForceSupply))

    assert orders[Status.DONE] >= 0.99 * orders.total()
    assert [tech.name for tech in world.all(Tech) if tech.year < 1944 and not tech.researched] == []
    assert not world.all(Grant)
    assert not world.all(War)
    for power in POWERS:
        before, after = (sum(g.amount for g in w.of(NavalGroup, power)) for w in (opening, world))
        assert before < after < before + 30


@pytest.mark.long
def test_simulated_wars_are_fought_take_cities_and_end():
    opening, orders, peaces = settled(shipped(), 1), Counter(), 0
    battles, occupied, wars = set(), set(), set()
    for world, runs in play(opening, 30, Random(1)):
        orders += statuses(runs)
        battles |= {battle.kind for run in runs for battle in run.all(Battle)}
        occupied |= {city.key for city in world.all(City) if is_occupied(world, city)}
        peaces += len(wars - world.rows(War).keys())
        wars = set(world.rows(War))

    assert "theatre" in battles
    assert occupied
    assert peaces
    assert any(act.act == Act.PEACE for act in world.all(Declaration))
    assert orders[Status.REFUSED] < 0.05 * orders.total()
    for power in POWERS:
        assert EconomyPoints.of(world, power).amount <= 30 * surplus(opening, power)
        assert len(world.of(Unit, power)) > len(opening.of(Unit, power)) / 2
