"""Every table of state, in the order of pages and reports."""

from campaign.models import Row
from diplomacy import models as diplomacy
from economy.models import Supply
from rulesets.weltkrieg.models import economy, forces, landings, map, politics, shipping, works

SHARED: list[type[Row]] = [
    economy.Stockpile,
    economy.ResourceShips,
    economy.ProductionPoints,
    economy.Manpower,
    economy.Demoralization,
    economy.Shortage,
    economy.Build,
    Supply,
    shipping.Ships,
    shipping.Lift,
    shipping.Pipeline,
    shipping.Sailing,
    shipping.Cargo,
    works.Work,
    works.PortChange,
    politics.GivenOrder,
]
"""A nation's own, which its allies see too."""

TABLES: list[type[Row]] = [
    *SHARED,
    forces.Unit,
    economy.ForcePool,
    politics.Power,
    politics.Facts,
    politics.Lean,
    politics.Restriction,
    *diplomacy.TABLES,
    map.Site,
    map.Centre,
    map.Factory,
    map.Railway,
    map.Port,
    map.Waters,
    map.Passage,
    shipping.PipelineMarker,
    works.Track,
    landings.Beachhead,
    landings.Lander,
    landings.CoastHex,
    landings.Lane,
    landings.Strait,
]
