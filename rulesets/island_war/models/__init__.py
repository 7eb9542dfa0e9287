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

__all__ = [
    "battles",
    "forces",
    "intelligence",
    "map",
    "price_list",
    "support",
    "treasury",
    "works",
]
