"""The figures of war entry, the submarines and the neutrals."""

from campaign.engine.settings import Settings


class PoliticalFigures(Settings):
    pass
