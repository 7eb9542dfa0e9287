"""Der Weltkrieg's opening: what the book gives, its first year, and its enlargement."""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest

from campaign.engine.forms import read_values
from campaign.engine.turn import Turn
from campaign.sight import Sight
from economy.models import Supply
from military.routes import both_ways, kilometres, shortest
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.enlarging import enlarge
from rulesets.weltkrieg.models.economy import Demoralization, Manpower, Shortage
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Factory, Landmark, Passage, Port, Site, Waters
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.sustainment import Sustainment
from rulesets.weltkrieg.territory import marked, network
from tests.cast import Game, opening
from tests.host.random_play import Stage
from tests.web.maps import WORLD


@cache
def _read():
    return opening("weltkrieg").following().on(1)


def shipped():
    return Turn(_read())


def counters(nation):
    """The hexes of each kind of counter, by the sheet of the board that they are on."""
    found = defaultdict(list)
    for unit in sorted(shipped().of(Unit, nation), key=lambda unit: unit.hex):
        sheet, _, number = unit.hex.rpartition(" ")
        kind = f"{unit.full}-{unit.movement} {unit.arm} {unit.size}"
        found[sheet, {"hq": "hq", "fortress": f"fort {unit.full}"}.get(unit.arm, kind)] += [number]
    return {key: " ".join(numbers) for key, numbers in found.items()}


def test_the_dutch_stand_as_the_book_has_them():
    assert counters("netherlands") == {
        ("5-3", "3-4 infantry brigade"): "1702 1902",
        ("5-3", "1-6 cavalry brigade"): "2102",
        ("5-4", "hq"): "0419",
        ("5-4", "3-4 infantry brigade"): "0420 0518",
        ("5-4", "6-4 infantry division"): "1018 1020",
        ("5-4", "fort 27"): "0617",
        ("5-4", "fort 18"): "0718 0719",
    }


def test_the_swiss_stand_as_the_book_has_them():
    assert counters("switzerland") == {
        ("Geneva", "2-4 infantry regiment"): "2460",
        ("Italy", "8-4 infantry division"): "0216 1115",
        ("Italy", "4-4 infantry brigade"): "1311 1312",
        ("Italy", "4-5 mountain brigade"): "0417 0615 1515",
        ("Italy", "2-4 infantry regiment"): "0215 0717 1318 1615",
        ("Italy", "1-6 cavalry brigade"): "0117",
        ("Italy", "hq"): "1115",
        ("Italy", "fort 12"): "1115",
        ("Italy", "fort 6"): "1515",
        ("West Front", "8-4 infantry division"): "2927",
        ("West Front", "4-4 infantry brigade"): "2825 2925 3125 3326",
        ("West Front", "4-5 mountain brigade"): "3526",
        ("West Front", "2-4 infantry regiment"): "2824 2926 3023 3025 3224 3325 3422 3424 3524",
        ("West Front", "1-6 cavalry brigade"): "2826 3224 3623",
        ("West Front", "0-3 engineer regiment"): "3425",
        ("West Front", "hq"): "2927 3425",
    }


@pytest.mark.parametrize(("nation", "hqs"), [("netherlands", 1), ("switzerland", 3)])
def test_each_dutch_and_swiss_hq_holds_five_supply(nation, hqs):
    world = shipped()
    places = {unit.place for unit in world.of(Unit, nation) if unit.arm == "hq"}
    assert [Supply.of(world, nation, place).amount for place in places] == [5] * hqs


def test_the_display_has_the_books_distances_and_no_two_sites_crowd():
    world = shipped()
    ways = both_ways((one.start, one.end, one.hexes) for one in world.all(Passage))
    hexes = {port.key: port.waters for port in world.all(Port)}
    for start, end, length in (("glasgow", "salonika", 45), ("basra", "suez", 60)):
        routes = shortest(ways, hexes[start], world.rows(Waters))
        assert (routes[hexes[end]].length, len(routes)) == (length, len(world.all(Waters)))
    assert world.get(Port, "basra").level == 1
    assert min(kilometres(*pair) for pair in combinations(world.all(Site), 2)) >= 20


def test_the_campaigns_map_opens_on_europe(db):
    page = Game(ruleset="weltkrieg").browser("gm").get(WORLD).text
    boxes = re.search(r'viewBox="([^"]*)" data-whole="([^"]*)"', page).groups()
    first, whole = (float(box.split()[2]) for box in boxes)
    assert first < whole / 2


def test_every_pocket_feeds_itself_and_no_output_is_stranded():
    survey = Survey(world := shipped())
    for country in (survey[nation] for nation in world.rows(Power)):
        assert all(pocket.grown == pocket.need for pocket in country.pockets)
        assert not any(one.lost for one in country.yields)


def quiet_month(world):
    plan, sheets = world.ruleset.stages[0], {}
    for nation in world.rows(Power):
        view = Sight.of_nation(nation).view(world)
        sheets[nation] = [
            {"number": number, "type": kind.name, "values": read_values(kind, view, nation, values)}
            for number, (kind, values) in enumerate(plan.caretaker(view, nation, None))
        ]
    return Stage(world, plan.name, sheets, {}).run().following().on(world.now + 1)


def test_a_quiet_first_year_keeps_what_the_bounds_promise():
    world = _read()
    for _ in range(12):
        world = quiet_month(world)
    hungry = {account.nation: account.amount for account in world.all(Demoralization)}
    idle = [world.get(Factory, key).nation for one in world.all(Shortage) for key in one.factories]
    assert (hungry, idle) == ({"germany": 36}, ["russia", "russia"])
    assert not any(unit.losses for unit in world.all(Unit))


def test_an_enlarged_europe_has_so_many_times_the_economy():
    small, large = shipped(), shipped()
    enlarge(large, 3)
    large = large.following()
    before, after = Survey(small), Survey(large)
    for nation in small.rows(Power):
        assert len(network(large, nation)) == 3 * len(small.of(Factory, nation))
        assert after[nation].output == {kind: 3 * n for kind, n in before[nation].output.items()}
        assert Manpower.of(large, nation).amount == 3 * Manpower.of(small, nation).amount
    assert len(large.all(Unit)) == 3 * len(small.all(Unit))
    assert [site.key for site in marked(large, Landmark.PARIS)] == ["paris"]
    assert (book(large).import_quotas["atlantic"], book(large).shaken_at["germany"]) == (90, 2400)
    assert not Sustainment(large, "entente", 1).wanting
