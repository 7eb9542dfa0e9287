"""The shipped opening, its sanity bounds, and the larger positions made from it."""

import shutil
from functools import cache

import pytest
from django.core.management import CommandError, call_command

from campaign.engine.turn import Turn
from campaign.importing.files import read_texts
from campaign.importing.positions import read_folder, read_position
from diplomacy.wars import declare_war
from economy.models import (
    EconomyPoints,
    MachineTools,
    Manpower,
    Morale,
    ResearchCapacity,
    Stock,
    Supply,
)
from military.models.fleets import Hull, NavalGroup
from military.models.forces import Fielded
from military.models.map import Link, SeaLane, SeaZone, Theatre
from military.routes import kilometres
from rulesets.grand_strategy.bounds import check_opening
from rulesets.grand_strategy.bounds.armies import airfields_have_room, commands_are_sound
from rulesets.grand_strategy.bounds.supply import every_theatre_can_be_supplied
from rulesets.grand_strategy.economics import domestic_spending
from rulesets.grand_strategy.economics.income import city_income
from rulesets.grand_strategy.enlarging import enlarge
from rulesets.grand_strategy.forces.depots import held_by, standing_army
from rulesets.grand_strategy.models import (
    Category,
    City,
    Design,
    Equipment,
    Grant,
    Munitions,
    Nation,
    Tech,
)
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.forces import Formation, PeacetimeArmy, Unit
from rulesets.grand_strategy.models.sea import Battery
from rulesets.grand_strategy.research.designs import has_design
from rulesets.grand_strategy.ruleset import GRAND_STRATEGY
from rulesets.grand_strategy.territory import is_occupied, people_by_region

POWERS = ["france", "germany", "italy", "japan", "soviet-union", "united-kingdom", "united-states"]
NEUTRALS = ["czechoslovakia", "hungary", "netherlands", "poland"]


@cache
def shipped():
    return read_folder(GRAND_STRATEGY.opening().folder)


@pytest.fixture
def opening():
    return Turn(shipped())


def surplus(world, nation):
    return city_income(world, nation) - domestic_spending.cost(people_by_region(world, nation), 7)


def test_the_opening_is_within_bounds(opening):
    assert list(check_opening(opening)) == []


def test_the_opening_has_its_promised_size(opening):
    assert sorted(opening.rows(Nation)) == sorted(POWERS + NEUTRALS)
    assert 90 <= len(opening.all(City)) <= 110
    assert 150 <= len(opening.all(Equipment)) <= 175
    assert not any(is_occupied(opening, city) for city in opening.all(City))
    for power in POWERS:
        assert 70 <= surplus(opening, power) <= 115
        assert len({tech.branch for tech in opening.of(Tech, power)}) >= 4
    assert {grant.nation for grant in opening.all(Grant)} == set(NEUTRALS)


def test_the_map_and_forces_have_their_promised_size(opening):
    assert 14 <= len(opening.all(Theatre)) <= 20
    assert 25 <= len(opening.all(SeaZone)) <= 35
    assert 1600 <= len(opening.all(Unit)) <= 1800
    assert 230 <= max(len(opening.of(Unit, nation)) for nation in POWERS) <= 260
    assert not opening.rows(Unit).keys() & opening.rows(Formation).keys()


def test_a_link_is_as_long_as_its_cities_are_apart(opening):
    for link in opening.all(Link):
        km = kilometres(opening.get(City, link.start), opening.get(City, link.end))
        assert link.hexes == pytest.approx(km / 15, abs=1, rel=0.02), link.key


def test_nations_field_their_own_designs_at_home(opening):
    for unit in opening.all(Unit):
        assert opening.get(City, unit.place).nation == unit.nation
    for row in opening.all(Fielded):
        item = opening.get(Equipment, row.equipment)
        assert item.category == Category.HORSES or has_design(opening, row.nation, item), row.key


def test_the_list_has_every_class_and_one_common_type_of_each_lift(opening):
    types = opening.all(Equipment)
    assert {item.category for item in types} == set(Category)
    assert sorted(item.category for item in types if item.category in LIFT and item.common) == (
        sorted(LIFT)
    )


def test_tools_and_stocks_are_at_home_and_of_designs_in_hand(opening):
    for row in (*opening.all(MachineTools), *opening.all(Stock)):
        item = opening.get(Equipment, row.equipment)
        assert opening.get(City, row.place).nation == row.nation
        assert item.category == Category.HORSES or has_design(opening, row.nation, item), row.key


def test_a_nation_with_carriers_has_a_naval_fighter(opening):
    for group in opening.all(NavalGroup):
        designs = (opening.get(Equipment, d.equipment) for d in opening.of(Design, group.nation))
        classes = {item.category for item in designs}
        assert group.kind != "carrier" or Category.NAVAL_FIGHTER in classes, group.name


def test_white_text_is_readable_on_each_nations_own_colour(opening):
    colours = {nation.colour for nation in opening.all(Nation)}
    assert len(colours) == len(POWERS + NEUTRALS)
    for colour in colours:
        shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        assert 1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05) >= 4.5, colour


def change(model, prefix, **values):
    """Set columns in the rows whose key or nation starts so."""

    def edit(world):
        for row in world.all(model):
            if row.key.startswith(prefix) or getattr(row, "nation", None) == prefix:
                row.__dict__.update(values)

    return edit


BREAKS = {
    "date": (lambda world: setattr(world, "now", 5), "dated September 1939; it should be May 1939"),
    "powers": (change(Nation, "italy", neutral=True), "has 6 great powers; it should have 7"),
    "neutrals": (change(Nation, "poland", neutral=False), "has 3 neutrals; it should have 4"),
    "unlike powers": (change(City, "berlin", income=400), "687 EP and France of 292"),
    "large neutral": (change(City, "warsaw", income=200), "Poland, the largest neutral, has 81"),
    "unequal tools": (change(Nation, "japan", tools_industry=7000), "Italy 6,000, Japan 7,000"),
    "war": (
        lambda world: declare_war(world, "germany", "poland", 1, ""),
        "Germany and Poland are at war",
    ),
    "tall map": (change(City, "houston", latitude=0), "span 510 hexes"),
    "flat map": (change(City, "", latitude=50), "span 0 hexes"),
    "mobilised": (change(Nation, "italy", mobilised=1), "Italy is mobilised from May 1939"),
    "morale": (change(Morale, "italy:current", amount=79), "Italy has morale 79"),
    "maximum": (change(Morale, "italy:maximum", amount=150), "Italy has maximum morale 150"),
    "deficit": (change(City, "budapest", income=17), "Hungary has an income of 42 EP"),
    "poor": (change(City, "budapest", income=23), "Hungary earns 8 EP for each million"),
    "rich": (change(City, "budapest", income=65), "Hungary earns 15 EP for each million"),
    "no people": (change(City, "hungary", nation="poland"), "Hungary has no people"),
    "reserves": (change(EconomyPoints, "japan", amount=0), "Japan has reserves of 0 EP"),
    "caps": (change(City, "italy", spending_cap=7), "caps of Italy add up to 70 EP"),
    "city cap": (change(City, "munich", spending_cap=11), "Munich has a spending cap of 11 EP"),
    "manpower": (
        change(Manpower, "france:ordinary", amount=80_000),
        "France has 80,000 manpower; for its population it should be within 20% of 60,000",
    ),
    "educated": (change(Manpower, "france:educated", amount=4000), "within 20% of 6,000"),
    "slow tools": (change(Nation, "", tools_industry=1000), "Italy has a tools industry of 1,000"),
    "no tools": (change(Nation, "", tools_industry=0), "Italy has a tools industry of 0"),
    "fast tools": (change(Nation, "", tools_industry=50_000), "tools industry of 50,000"),
    "dear bomb": (change(City, "italy", income=1), "Italy can find 90 EP in 48 months"),
    "cheap bomb": (change(City, "detroit", income=200), "an atomic attempt at 410 should cost"),
    "bomb staff": (change(Manpower, "japan:educated", amount=99), "the 100 that an atomic attempt"),
    "no capacity": (change(ResearchCapacity, "italy", amount=1), "research capacity of 1;"),
    "crowded tree": (change(Tech, "germany", year=1940), "Germany has a research capacity of 6"),
    "researchers": (change(Manpower, "germany:educated", amount=59), "the 60 that its research"),
    "loop": (
        change(Tech, "de-heavy-chassis", requires=["de-panther"]),
        "Germany can never research Heavy Chassis Research, which waits for PzKpfw-V Panther",
    ),
    "no parent": (
        lambda world: world.remove(world.get(Design, "italy:m11-39")),
        "Italy can never research M13/40, which waits for the design of the M11/39",
    ),
    "late delivery": (change(Tech, "us-b-29", year=1946), "United States has no nuclear-capable"),
    "no delivery": (change(Equipment, "tu-4", specials=[]), "Soviet Union has no nuclear-capable"),
    "neutral tree": (change(Tech, "it-hulls", nation="poland"), "Poland has 1 tech tree item"),
    "supply": (change(Supply, "poland", amount=0), "Poland has no supply stockpile"),
    "munitions": (change(Munitions, "poland", amount=0), "Poland has no munitions industry"),
    "rail": (change(Stock, "poland:warsaw:rail", amount=0), "Poland has no rail transport"),
    "idle munitions": (change(Munitions, "poland", amount=10), "the 47 that keep all its forces"),
    "field munitions": (
        change(Munitions, "poland", amount=100),
        "Poland can make 400 supply a month; it should make the 463",
    ),
    "little rail": (
        change(Stock, "hungary:budapest:rail", amount=1000),
        "Hungary has 1,000 rail transport; it should have the 1,934",
    ),
    "stranded army": (
        change(Unit, "uk-inf-1", theatre="the-west"),
        "United Kingdom should be able to give force supply 10 in The West",
    ),
    "no lift": (change(Stock, "poland:warsaw:rail", place="belfast"), "and lift can bring"),
    "large air unit": (
        change(Unit, "de-bmr-1", equipment={"he-111": 121}),
        "at most 240 engines, and this has 242",
    ),
    "full airfield": (change(Unit, "germany", position="9,9"), "engines at hex 9,9"),
    "air transport": (change(Stock, "germany:berlin:air", amount=721), "engines at Berlin"),
    "untrained": (change(Unit, "it-mtn-1", skills=[]), "mountain icon needs mountain training"),
    "no formation": (change(Unit, "pl-inf-1", formation=""), "needs a formation with an HQ"),
    "no hq": (change(Formation, "hu-army-1", hq=""), "1. hadsereg of Hungary has no HQ"),
    "wide corps": (
        change(Unit, "hu-inf", formation="hu-corps-1"),
        "more than its HQ can command",
    ),
    "support": (change(Formation, "hu-corps-1", support="free"), "cannot have free support"),
    "no theatre": (change(City, "lille", theatre=""), "Lille is in no theatre"),
    "no zone": (change(City, "brest", zone=""), "Brest is on no sea zone"),
    "closed sea": (
        lambda world: world.remove(world.get(SeaLane, "skagerrak:baltic-sea")),
        "No lane joins Baltic Sea and Gulf of Finland to the other sea zones",
    ),
    "two bands": (change(Theatre, "", climate="centre"), "No theatre is in the north climate"),
    "warm north": (
        change(Theatre, "the-far-north", climate="south"),
        "lies wholly south of The Far North (south band)",
    ),
    "full yard": (change(Hull, "de-bismarck", size=2), "Hamburg is building 5,000 points"),
    "small yards": (change(City, "soviet-union", shipyard=1500), "Soviet Union holds 1,500 points"),
    "inland fleet": (
        change(NavalGroup, "uk-home", place="sheffield"),
        "Home Fleet is at Sheffield",
    ),
    "foreign port": (change(NavalGroup, "uk-home", place="kiel"), "Home Fleet is at Kiel"),
    "foreign yard": (change(Hull, "uk-fiji", place="nantes"), "Fiji is at Nantes"),
}


@pytest.mark.parametrize(("edit", "words"), BREAKS.values(), ids=BREAKS)
def test_a_broken_bound_is_named(opening, edit, words):
    edit(opening)
    assert words in "\n".join(check_opening(opening))


def test_powers_may_not_all_be_equal(opening):
    for power in POWERS:
        opening.of(City, power)[0].income += 420 - city_income(opening, power)
    assert "Every great power has an income of 420 EP" in "\n".join(check_opening(opening))


def test_a_derivative_may_wait_for_a_foreign_design(opening):
    opening.get(Equipment, "stug-iii-g").parent = "lt-38"
    assert list(check_opening(opening)) == []


def test_checking_changes_nothing(opening):
    list(check_opening(opening))
    assert opening.result()["changes"] == {}


def test_a_bare_position_is_reported_on():
    texts = {
        "campaign": read_texts(GRAND_STRATEGY.opening().folder)["campaign"],
        "nations": "name,tools_industry\nRuritania,0",
    }
    broken = list(check_opening(read_position(texts)))
    assert "The opening has 1 great power; it should have 7." in broken
    assert "Ruritania has reserves of 0 EP; they should be above 0." in broken


def test_the_command_passes_the_opening_and_fails_a_broken_copy(tmp_path, capsys):
    folder = shutil.copytree(GRAND_STRATEGY.opening().folder, tmp_path / "opening")
    call_command("check_opening", folder)
    assert "within the bounds" in capsys.readouterr().out
    (folder / "supply.csv").unlink()
    with pytest.raises(CommandError, match="France has no supply stockpile"):
        call_command("check_opening", folder)


def test_an_enlarged_position_has_so_many_times_the_forces(opening):
    enlarge(opening, 3)
    for model in (City, Unit, Formation, Hull, NavalGroup, Battery):
        assert len(opening.all(model)) == 3 * len(shipped().all(model)), model
    assert len(opening.all(Link)) > 3 * len(shipped().all(Link))
    units = opening.all(Unit)
    assert len({unit.code for unit in units}) == len(units)
    assert len({(unit.nation, unit.name) for unit in units}) == len(units)
    for nation in opening.all(Nation):
        fielded = {row.equipment: row.amount for row in opening.of(Fielded, nation.key)}
        assert fielded == held_by(opening.of(Unit, nation.key))
        assert opening.get(PeacetimeArmy, nation.key).manpower == standing_army(opening, nation.key)
        for bound in (airfields_have_room, commands_are_sound, every_theatre_can_be_supplied):
            assert list(bound(opening, nation)) == []
