"""What this month's imports ask of the ports."""


class ImportsThrough(dict[str, int]):
    """Points above the quotas, by port. Each takes capacity in every turn of the month."""
