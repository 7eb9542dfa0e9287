"""Supply in the theatres."""

from campaign.models import Row
from campaign.models.columns import Exact, Ref, Whole
from military.models.map import Theatre
from rulesets.grand_strategy.models.nations import Nation


class ForceSupply(Row):
    """What a nation's units in one theatre were given in the last orders phase."""

    nation = Ref(Nation)
    theatre = Ref(Theatre)
    level = Whole("force supply")
    consumption = Exact(default=0)

    identity = ("nation", "theatre")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "force supply"
