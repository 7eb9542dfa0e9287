from campaign.engine.settings import Settings


class TransportFigures(Settings):
    pass
