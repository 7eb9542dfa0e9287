"""Every figure of the book, and our default for each point that it leaves open."""

from fractions import Fraction
from typing import cast

from campaign.engine.settings import (
    Count,
    Counts,
    Figure,
    Figures,
    Month,
    Origin,
    Share,
    Size,
    Switch,
    Year,
)
from campaign.engine.world import World
from diplomacy.settings import DiplomacyFigures
from rulesets.eastern_front.sides import GERMANY, SOVIETS

OURS = Origin.OURS
HALF = Fraction(1, 2)

GARRISON = {"heavy aa": 2, "light aa": 2, "anti-tank guns": 8, "rifle transports": 4}


class Book(DiplomacyFigures):
    answer_hours = Size(48, "Hours to answer a question within a week", "weekly-calendar", OURS)
    winter_begins = Month(12, "First month of winter", "seasons")
    winter_ends = Month(3, "Last month of winter", "seasons")
    autumn_month = Month(10, "Month in which autumn begins", "seasons")
    spring_month = Month(3, "Month in which spring begins", "seasons")
    mud_day = Size(15, "Day of the month on which autumn and spring begin", "seasons", OURS)
    mud_weeks = Count(4, "Weeks of autumn, and of spring", "seasons")
    seasons_overlap = Switch(True, "Winter still applies once spring has begun", "seasons", OURS)
    winter_road_moves = Count(1, "German road moves in a week of winter", "season-move-limits")
    winter_train_moves = Count(2, "German train moves in a week of winter", "season-move-limits")
    mud_road_moves = Count(1, "Road moves in a week of autumn or spring", "season-move-limits")
    breakdown_share = Share(Fraction(1, 4), "AFVs that a winter move damages", "winter-breakdown")
    breakdown_weeks = Size(2, "Weeks for which they are damaged", "winter-breakdown")

    starting_fuel = Figures({GERMANY: 43, SOVIETS: 43}, "Fuel at the start", "fuel-reserve")
    first_week_gain = Switch(True, "Fuel is gained in turn 1 too", "fuel-reserve", OURS)
    weekly_fuel = Figures({GERMANY: 3, SOVIETS: 4}, "Fuel gained each week", "fuel-reserve")
    weekly_fuel_after_oil = Figures(
        {GERMANY: Fraction(7, 2), SOVIETS: 3}, "The same while Germany has the oil", "oil-fields"
    )
    lasting_losses = Switch(
        False, "Losing Moscow or the oil still tells once they are retaken", "oil-fields", OURS
    )
    road_fuel = Figure(1, "Fuel for a road move", "fuel-spending")
    train_fuel = Figure(1, "Fuel for a train", "fuel-spending")

    road_and_train = Switch(
        False, "A division may make a road move and a train journey in one week", "road-move", OURS
    )
    train_cities = Size(3, "Cities that a train may reach after its first", "train-route")
    board_in_fields = Switch(False, "A train may be boarded in a field", "train-route", OURS)
    train_load = Size(50, "What one train carries", "train-load")
    weights = Figures(
        {"light": HALF, "medium": 1, "heavy": 2, "gun": HALF}, "Load of each class", "train-load"
    )
    flat_train_cost = Switch(False, "A journey takes one train at any load", "train-load", OURS)
    lost_train_share = Share(
        1, "Capturable AFVs taken from a train that unloads into a defeat", "train-meets-attack"
    )
    refit_weeks = Count(3, "Weeks that a refit sits out", "refit")
    soviet_refits = Switch(False, "The Soviets may refit from 1942", "refit", OURS)

    merge_below = Count(10, "AFVs below which a tank division may merge", "merge-divisions")
    weekly_merges = Count(1, "Merges and attachments for a side each week", "merge-divisions")
    division_cap = Size(100, "Most AFVs in a division", "division-size-cap")
    refill_to_start = Switch(
        True, "A division that began above the cap may refill to that", "division-size-cap", OURS
    )
    new_division_units = Size(40, "Fewest units for a new division", "new-division")

    air_range = Count(3, "Road links that an air division reaches", "air-range")
    cover_every_defence = Switch(
        False, "Fighters cover every defence in their range", "air-support", OURS
    )
    battle_divisions = Size(2, "Most divisions of one side in a battle", "battle-size")
    garrisons_in_fields = Switch(True, "Fields have garrisons too", "default-garrison", OURS)
    german_garrison = Counts(
        GARRISON | {"ba-10": 0, "bikes": 3}, "A German garrison", "default-garrison"
    )
    soviet_garrison = Counts(
        GARRISON | {"ba-10": 1, "bikes": 0}, "A Soviet garrison", "default-garrison"
    )
    moscow_garrison = Counts(
        {"heavy aa": 15, "light aa": 10, "anti-tank guns": 25, "soldiers": 96},
        "Moscow's own defence",
        "moscow-defence",
    )
    garrison_without_moscow = Share(HALF, "Soviet garrisons with Moscow lost", "moscow-defence")

    round_down = Switch(False, "Percentages are rounded down", "repair-and-capture", OURS)
    repair_share = Share(Fraction(1, 5), "Lost AFVs that a winner repairs", "repair-and-capture")
    capture_share = Share(
        Fraction(1, 20), "The loser's lost capturable AFVs that are taken", "repair-and-capture"
    )
    intercepted_share = Share(
        Fraction(1, 5), "Capturable AFVs taken from a shipment", "shipment-intercepted"
    )
    trapped_share = Share(1, "The same from a surrounded shipment", "shipment-intercepted")
    retreat_to_fields = Switch(False, "A retreat may end in a field", "retreat", OURS)
    no_retreat_share = Share(HALF, "Capturable AFVs taken with no retreat", "retreat", OURS)
    surrender_weeks = Count(4, "Weeks surrounded until surrender", "surrounded-surrender")
    surrender_share = Share(HALF, "Capturable AFVs taken in a surrender", "surrounded-surrender")

    horizon_weeks = Count(4, "Weeks ahead that a side sees its schedule", "schedule-horizon")
    relocation_weeks = Size(13, "Weeks that a factory's move takes", "factory-relocation", OURS)
    captured_factory_weeks = Count(4, "Weeks until a captured factory works", "factory-capture")
    captured_factory_share = Share(Fraction(2, 5), "A captured factory's output", "factory-capture")
    retaken_factories_recover = Switch(
        False, "A factory that the Soviets retake works in full", "factory-capture", OURS
    )
    persia_weeks = Count(4, "Weeks that aid takes through Persia", "lend-lease")

    soviet_victory_year = Year(1942, "Year from which the Soviets can win", "campaign-victory")
    last_turn = Count(0, "The last turn, or 0 for none", "campaign-victory", OURS)


def book(world: World) -> Book:
    """The figures in force in this campaign."""
    return cast(Book, world.settings)


def book_in(world: World, turn: int) -> Book:
    """As it will be in another week, by the house rules that are planned."""
    return book(world if turn == world.now else world.on(turn))
