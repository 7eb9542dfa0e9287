from campaign.engine.settings import Settings


class ForcesFigures(Settings):
    pass
