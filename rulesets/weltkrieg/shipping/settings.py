"""The figures of engineering, sea transport, sustainment and landings."""

from campaign.engine.settings import Settings


class ShippingFigures(Settings):
    pass
