"""What a team has to spend."""

from campaign.models import Account, Row


class Treasury(Account):
    kept_when_empty = True
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "treasury"

    def unit(self) -> str:
        return "points"
