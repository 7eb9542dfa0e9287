from django.apps import AppConfig


class IslandWarConfig(AppConfig):
    name = "rulesets.island_war"
    verbose_name = "Island War"
