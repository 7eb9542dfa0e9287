from campaign.engine.settings import Settings


class ScenariosFigures(Settings):
    pass
