"""Every figure of the book, and our default for each point that it leaves open."""

from fractions import Fraction
from typing import cast

from campaign.engine.settings import Count, Figure, Origin, Size
from campaign.engine.world import World
from diplomacy.settings import DiplomacyFigures
from rulesets.island_war.battles.settings import BattleFigures
from rulesets.island_war.calendar import TechMonth
from rulesets.island_war.movement.settings import MovementFigures
from rulesets.island_war.purchases.settings import PurchaseFigures
from rulesets.island_war.support.settings import SupportFigures

OURS = Origin.OURS


class Book(PurchaseFigures, MovementFigures, SupportFigures, BattleFigures, DiplomacyFigures):
    tech_start = TechMonth(1, "Tech date of turns 0 and 1", "calendar-and-tech-date", OURS)
    tech_months = Count(2, "Months in a step of the tech date", "calendar-and-tech-date")
    tech_turns = Size(1, "Turns between steps of the tech date", "calendar-and-tech-date", OURS)

    platoon_squads = Size(3, "Squads in a platoon", "sector-control")
    company_platoons = Size(3, "Platoons in a company", "sector-control")
    battalion_platoons = Size(9, "Platoons in a battalion", "rail-capacity", OURS)
    platoon_tanks = Size(3, "Tanks or guns that count as a platoon", "sector-control", OURS)
    medium_gun = Figure(Fraction(762, 10), "Largest gun that is not heavy, mm", "heavy-gun-share")
    commando_points = Count(200, "Most points in a group of commandos", "commando-movement")


def book(world: World) -> Book:
    return cast(Book, world.settings)
