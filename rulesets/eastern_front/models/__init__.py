from rulesets.eastern_front.models import forces, map, schedules, week

__all__ = ["forces", "map", "schedules", "week"]
