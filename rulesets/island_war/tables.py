"""Every table of state, in the order of pages and reports."""

from campaign.models import Row
from diplomacy import models as diplomacy
from economy.models import Delivery
from military.models.battles import Battle, Briefing
from military.models.forces import Fielded
from rulesets.island_war.models import (
    battles,
    forces,
    intelligence,
    map,
    price_list,
    support,
    treasury,
    works,
)

TABLES: list[type[Row]] = [
    treasury.Treasury,
    treasury.Budget,
    treasury.Purchase,
    Delivery,
    forces.Force,
    forces.Unit,
    Fielded,
    forces.StandingOrder,
    support.Plane,
    support.Pilot,
    support.Flight,
    support.FireMission,
    support.ReferencePoints,
    support.Gliders,
    support.Boat,
    works.Job,
    works.Fortification,
    works.Bunker,
    works.Airfield,
    works.Dock,
    works.Pontoon,
    works.AssaultBoats,
    intelligence.Spy,
    intelligence.Sighting,
    intelligence.Prisoners,
    intelligence.Partisans,
    Battle,
    Briefing,
    battles.Battlefield,
    battles.Engagement,
    battles.Prize,
    map.Nation,
    diplomacy.War,
    diplomacy.Declaration,
    *diplomacy.TABLES,
    map.Sector,
    map.Link,
    map.Season,
    price_list.Item,
    price_list.PriceChange,
]
