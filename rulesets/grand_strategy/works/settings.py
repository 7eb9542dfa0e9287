from campaign.engine.settings import Settings


class WorksFigures(Settings):
    pass
