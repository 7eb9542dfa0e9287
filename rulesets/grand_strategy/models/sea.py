"""The war at sea."""

from campaign.models import Account, Row
from campaign.models.columns import Ref, Text
from rulesets.grand_strategy.models.nations import City


class Battery(Account):
    """Coastal guns. Its amount is its rating in naval units."""

    hex = Text()
    place = Ref(City, "nearest port", help_text="It covers this port's sea zone.")

    identity = ("nation", "place", "hex")

    class Meta(Row.Meta):
        verbose_name = "coastal battery"
        verbose_name_plural = "coastal batteries"
