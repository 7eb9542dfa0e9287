from rulesets.grand_strategy.models import (
    conquest,
    forces,
    planning,
    scenarios,
    sea,
    transport,
    works,
)
from rulesets.grand_strategy.models.equipment import Category, Design, Equipment, Grant, Tech
from rulesets.grand_strategy.models.nations import (
    City,
    Munitions,
    Nation,
    Region,
    ShipCredit,
    SurrenderedIncome,
)
from rulesets.grand_strategy.models.projects import AtomicProject, ToolOrder

__all__ = [
    "AtomicProject",
    "Category",
    "City",
    "Design",
    "Equipment",
    "Grant",
    "Munitions",
    "Nation",
    "Region",
    "ShipCredit",
    "SurrenderedIncome",
    "Tech",
    "ToolOrder",
    "conquest",
    "forces",
    "planning",
    "scenarios",
    "sea",
    "transport",
    "works",
]
