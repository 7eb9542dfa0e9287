"""What comes off the production track, and where it appears."""


class NewSupply(dict[str, int]):
    """The supply points that each nation has had from production this month."""
