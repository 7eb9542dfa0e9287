from military.models import battles, fleets, forces, map

__all__ = ["battles", "fleets", "forces", "map"]
