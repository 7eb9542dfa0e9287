"""Every table of state, in the order of pages and reports."""

from campaign.models import Row
from economy.models import Supply
from rulesets.weltkrieg.models import economy, forces, map, politics, shipping

SHARED: list[type[Row]] = [
    economy.Stockpile,
    economy.ProductionPoints,
    economy.Manpower,
    economy.Demoralization,
    economy.Shortage,
    economy.Build,
    Supply,
    shipping.Ships,
    shipping.Lift,
    shipping.Pipeline,
]
"""A nation's own, which its allies see too."""

TABLES: list[type[Row]] = [
    *SHARED,
    forces.Unit,
    politics.Power,
    map.Site,
    map.Centre,
    map.Factory,
    map.Railway,
    map.Port,
    map.Waters,
    map.Passage,
]
