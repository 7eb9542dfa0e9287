"""The figures of resources, food, morale and production."""

from campaign.engine.settings import Origin, Settings, Size

OURS = Origin.OURS


class EconomyFigures(Settings):
    factory_level = Size(3, "Level of a factory that is given none", "factory-output", OURS)
