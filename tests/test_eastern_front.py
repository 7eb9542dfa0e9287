"""The Eastern Front's opening, its sanity bounds, its map and its caretaker."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from campaign.engine.forecasting import foresee
from campaign.engine.forms import read_values
from campaign.engine.turn import Turn, result_key
from campaign.importing.files import read_texts
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_position
from campaign.sight import Sight
from military.models.forces import Fielded
from military.routes import kilometres
from rulesets.eastern_front.atlas import FrontAtlas
from rulesets.eastern_front.bounds import check_opening
from rulesets.eastern_front.caretaker import give_orders
from rulesets.eastern_front.enlarging import enlarge
from rulesets.eastern_front.geography import by_road
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Fuel, Location, Railway, Road
from rulesets.eastern_front.models.schedules import GermanDelivery, NewDivision, schedules
from rulesets.eastern_front.ruleset import EASTERN_FRONT
from rulesets.eastern_front.sides import ENEMY, GERMANY, SIDES, SOVIETS
from tests.cast import opening
from tests.host.random_play import Stage

ATLAS = FrontAtlas()


def shipped():
    return Turn(opening("eastern_front"))


def lines_of(view, nation, intents):
    return [
        {"number": number, "type": kind.name, "values": read_values(kind, view, nation, values)}
        for number, (kind, values) in enumerate(intents)
    ]


@cache
def war(seed=1, weeks=30):
    """Each stage of the caretakers' war, with its resolved turn."""
    world, name, chance, history = shipped().following().on(1), "orders", Random(seed), []
    while world.now <= weeks:
        views = {side: Sight.of_nation(side).view(world) for side in SIDES if name == "orders"}
        sheets = {s: lines_of(view, s, give_orders(view, s, chance)) for s, view in views.items()}
        made_up = EASTERN_FRONT.made_up_results(world, chance).items()
        results = {result_key(key): {"facts": {}, "answer": result} for key, result in made_up}
        turn = (stage := Stage(world, name, sheets, results)).run()
        history.append((stage, turn))
        world = turn.following().on(turn.now + (not turn.waits_in))
        name = turn.waits_in or "orders"
    return history


def test_the_opening_is_within_its_bounds_and_its_map_is_well_spread():
    world = shipped()
    assert list(check_opening(world)) == []
    assert Counter(place.kind for place in world.all(Location)) == {"city": 75, "field": 38}
    assert min(kilometres(*pair) for pair in combinations(world.all(Location), 2)) >= 70
    assert all(Road.between(world, line.start, line.end) for line in world.all(Railway))
    routes = by_road(world, "moscow")
    assert min(routes[place.key].length for place in world.of(Location, GERMANY)) == 7
    assert world.date(max(row.turns[-1] for row in schedules(world))) == "6 May 1945"


def change(model, key, **cells):
    return lambda turn: vars(turn.get(model, key)).update(cells)


def remove(model, picked):
    return lambda turn: [turn.remove(row) for row in turn.all(model) if picked(row)]


def change_all(model, picked, **cells):
    return lambda turn: [vars(row).update(cells) for row in turn.all(model) if picked(row)]


def german(force):
    return force.nation == GERMANY


def shorten_the_german_schedule(turn):
    remove(GermanDelivery, lambda row: row.due > 38)(turn)
    remove(NewDivision, lambda row: row.due > 38)(turn)
    change_all(GermanDelivery, bool, last=41)(turn)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (remove(Road, lambda road: "archangel" in road.key), "No road joins Archangel"),
        (change(Location, "maikop", roles=[]), "“Oil field” is given to 1"),
        (change(Location, "moscow", roles=[]), "“Soviet capital” is given to 0"),
        (remove(Railway, lambda line: "gorky" in line.key), "Gorky should be a city on a railway"),
        (remove(Railway, lambda line: "vologda" in line.key), "Archangel should be a city on a"),
        (change(Location, "pinsk", nation=GERMANY), "Germany holds Pinsk"),
        (change(Force, "sixth-army", place="brest"), "Sixth Army is in Brest, which the enemy"),
        (change_all(Location, bool, roles=[]), "Sixth Army is out of supply"),
        (lambda turn: turn.add(Road(start="minsk", end="moscow")), "Moscow is 4 links from"),
        (change(Location, "kiev", roles=["soviet-supply"]), "Kiev should be further"),
        (change_all(Force, german, place="lodz"), "none can attack"),
        (change(Force, "5th-army", equipment={"t-26": 3000}), "beyond 3 to 1"),
        (remove(Force, lambda f: german(f) and f.place != "warsaw"), "Germans have 1 division,"),
        (change(Force, "5th-army", equipment={"t-26": 9}), "5th Army has 9 AFVs"),
        (change_all(Force, german, equipment={"pz-ii": 101}), "15 German divisions have over 100"),
        (change_all(Force, lambda f: f.kind == "air", place="kaunas"), "No Soviet air division"),
        (change_all(Force, lambda f: f.kind == "air", place="moscow"), "No Soviet air division"),
        (shorten_the_german_schedule, "The German schedule should run to turn 42"),
        (change(GermanDelivery, "4", equipment={"pz-iii": 500}), "German schedule averages"),
    ],
)
def test_a_broken_bound_is_named(spoil, words):
    spoil(turn := shipped())
    assert words in "\n".join(check_opening(turn))


@pytest.mark.parametrize(
    ("table", "row", "words"),
    [
        ("nations", "finland,Finland,#ffffff", "keyed germany and soviet-union"),
        ("forces", "Lost,,germany,tank,,Pz II: 10", "Give a location"),
        ("forces", "Odd,,germany,tank,warsaw,Ju-87: 10", "No tank division has Ju-87"),
        ("german_deliveries", "1941-07-06,,,Panther: 5", "not available until 6 June 1943"),
        ("lend_lease", "1942-01-04,,1942-02-01,Matilda: 5", "An end needs the weeks"),
        ("lend_lease", "1942-01-04,,,", "Say what arrives"),
    ],
)
def test_a_row_that_does_not_fit_is_refused(table, row, words):
    texts = dict(read_texts(EASTERN_FRONT.opening().folder))
    texts[table] += f"{row}\n"
    with pytest.raises(ImportRefused, match=words):
        read_position(texts)


def test_a_larger_front_has_so_many_times_everything():
    small, large = shipped(), shipped()
    enlarge(large, 3)
    for model in (Location, Force):
        assert len(large.all(model)) == 3 * len(small.all(model))
    for model in (Fuel, Fielded):
        assert all(large.get(model, one.key).amount == 3 * one.amount for one in small.all(model))
    assert not any("supply" in broken or "joins" in broken for broken in check_opening(large))


def test_the_caretakers_fight_a_war_of_movement_with_no_order_refused():
    ended = [one for _, turn in war() for sheet in turn.outcomes.values() for one in sheet]
    assert [one["reason"] for one in ended if one["status"] == "refused"] == []
    given = {"road-move", "train", "reinforcement-train", "form-division", "support-attack"}
    assert {one["type"] for one in ended} >= given | {"refit", "return-from-refit", "attach"}
    assert {stage.name for stage, _ in war()} == {"orders", "reveal", "battles", "retreats"}
    news = " ".join(item["text"] for _, turn in war() for item in turn.news)
    assert min(news.count("The Germans take"), news.count("The Soviets take")) >= 10


def test_a_week_ends_with_every_force_on_its_own_ground():
    for turn in (turn for _, turn in war() if not turn.waits_in):
        for force in turn.all(Force):
            assert force.equipment
            assert not force.place or turn.get(Location, force.place).nation == force.nation


@pytest.mark.parametrize("side", SIDES)
def test_every_move_on_the_map_goes_through_at_its_price_and_on_its_course(side):
    world = next(stage.world for stage, _ in war() if stage.world.now == 9)
    rich = Turn(world)
    rich.post(Fuel.of(rich, side), 10, "")
    view, chance, tried = Sight.of_nation(side).view(rich), Random(0), set()
    for piece in ATLAS.pieces(view):
        moves = [m for m in ATLAS.moves(view, side, piece) if m.title != "Support the attack"]
        assert piece.nation == side or not moves
        for move in chance.sample(moves, min(3, len(moves))):
            (line,) = lines_of(view, side, [(move.order, move.values)])
            forecast = foresee(view, side, "orders", [line])
            (outcome,) = forecast.outcomes[side]
            assert outcome["status"] != "refused", outcome
            assert move.cost.startswith(outcome["cost"])
            assert bool(outcome["cost"]) == move.cost.split(",")[0].removesuffix(" fuel").isdigit()
            if outcome["cost"]:
                order = move.order(view, side, line["values"], line["number"])
                assert ATLAS.course(forecast, order) == move.stops
            tried.add(move.title)
    assert tried >= {"By road", "Attack", "By train"}


@pytest.mark.parametrize("side", SIDES)
def test_what_the_enemy_holds_changes_neither_the_map_nor_the_caretaker(side):
    world = next(stage.world for stage, _ in war() if stage.world.now == 27)
    other = Turn(world)
    for force in other.of(Force, ENEMY[side]):
        force.equipment, force.anti_tank, force.captured = {"t-34": 1}, "Secret", True
        force.back_from = force.back_from and force.back_from + 1
    other.post(Fuel.of(other, ENEMY[side]), 50, "")
    one, two = (Sight.of_nation(side).view(of) for of in (world, other))
    assert list(ATLAS.pieces(one)) == list(ATLAS.pieces(two))
    assert give_orders(one, side, None) == give_orders(two, side, None) != []
    assert not any(list(one.all(model)) for model in (GermanDelivery, NewDivision))


def test_only_the_soviets_are_offered_a_factorys_sites():
    world = shipped()
    (piece,) = (piece for piece in ATLAS.pieces(world) if piece.name == "Kirov Works")
    assert len(list(ATLAS.moves(world, SOVIETS, piece))) == 7
    assert list(ATLAS.moves(world, GERMANY, piece)) == []


@pytest.mark.parametrize(
    ("kind", "field", "first"),
    [
        ("road-move", "to", "Bialystok · Soviet city, from Narew Valley or Suwalki"),
        ("train", "to", "Krakow · German city"),
        ("support-attack", "place", "Bialystok · Soviet city"),
        ("cover-defence", "places", "Lublin · German city"),
    ],
)
def test_a_list_of_places_starts_with_those_that_can_be_used(kind, field, first):
    view = Sight.of_nation("germany").view(opening("eastern_front"))
    options = view.ruleset.orders[kind].inputs[field].options(view, "germany")
    assert next(iter(options.values())) == first


def test_a_thing_happens_in_a_week_and_not_in_a_day():
    assert opening("eastern_front").during(2) == "in the week of 29 June 1941"
    assert opening("weltkrieg").during(2) == "in September 1914"
