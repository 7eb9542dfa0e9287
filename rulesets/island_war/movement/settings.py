from campaign.engine.settings import Settings


class MovementFigures(Settings):
    """The figures of movement."""
