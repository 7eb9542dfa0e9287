from campaign.engine.settings import Settings


class SupportFigures(Settings):
    """The figures of artillery, aircraft, landings and pioneers."""
