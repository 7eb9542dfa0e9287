from django.apps import AppConfig


class GrandStrategyConfig(AppConfig):
    name = "rulesets.grand_strategy"
    verbose_name = "The Grand Strategy"
