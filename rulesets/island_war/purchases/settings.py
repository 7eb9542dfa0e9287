from campaign.engine.settings import Settings


class PurchaseFigures(Settings):
    """The figures of set-up, income, purchases and intelligence."""
