from campaign.engine.settings import Settings


class SeaFigures(Settings):
    pass
