"""The caretaker's diplomacy. It draws nobody into the war unless it is told to fight."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.weltkrieg.models.map import Landmark
from rulesets.weltkrieg.models.politics import Facts, Power
from rulesets.weltkrieg.nations import GREECE
from rulesets.weltkrieg.politics.chances import all_chances
from rulesets.weltkrieg.politics.entry import AttemptWarEntry
from rulesets.weltkrieg.politics.greece import ForceGreekEntry, no_base
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import friends, side_of
from rulesets.weltkrieg.territory import marked


def _march_on_athens(view: World, nation: str) -> Intent | None:
    landed, figures = Facts.of(view).salonika, book(view)
    if landed is not None and view.now >= landed + figures.salonika_months:
        for site in marked(view, Landmark.SALONIKA):
            if not no_base(view, nation, site):
                return ForceGreekEntry, {"others": figures.athens_points, "start": site.key}
    return None


def court_neutrals(view: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    speaker = max(friends(view, nation), key=lambda key: view.get(Power, key).great)
    if chance is None or nation != speaker:
        return
    for (neutral, side), odds in all_chances(view).items():
        if side == side_of(view, nation) and odds.percent:
            forced = _march_on_athens(view, nation) if neutral == GREECE else None
            yield forced or (AttemptWarEntry, {"neutral": neutral})
