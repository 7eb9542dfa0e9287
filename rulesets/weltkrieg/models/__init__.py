from rulesets.weltkrieg.models import economy, forces, map, politics, shipping

__all__ = ["economy", "forces", "map", "politics", "shipping"]
