"""What is said of a battle beyond its losses."""

from dataclasses import dataclass

from campaign.engine.forms import Filled
from military.models.battles import Battle


class Verdict(Filled):
    """How the battle ended."""


class Aftermath(Filled):
    """What your side has to add to its losses."""


@dataclass(frozen=True)
class Report:
    battle: Battle
    nation: str
    aftermath: Aftermath


class Reports(list[Report]):
    """One for each nation in each battle that has been settled in this run."""
