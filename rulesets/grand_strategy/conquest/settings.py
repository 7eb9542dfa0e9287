from campaign.engine.settings import Settings


class ConquestFigures(Settings):
    pass
