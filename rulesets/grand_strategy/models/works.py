"""Engineers' works, and the damage that they do and mend."""

from campaign.models import Row
from campaign.models.columns import Exact, Flag, Ref, SeenBy
from rulesets.grand_strategy.models.nations import City


class PortDamage(Row):
    place = Ref(City, "port")
    wrecked = Exact("points wrecked", default=0)
    blocked = Flag("closed by blockships")

    seen_by = SeenBy.ALL
    identity = ("place",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "port damage"
