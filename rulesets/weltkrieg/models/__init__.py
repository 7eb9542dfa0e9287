from rulesets.weltkrieg.models import economy, forces, landings, map, politics, shipping, works

__all__ = ["economy", "forces", "landings", "map", "politics", "shipping", "works"]
