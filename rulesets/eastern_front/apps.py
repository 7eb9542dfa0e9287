from django.apps import AppConfig


class EasternFrontConfig(AppConfig):
    name = "rulesets.eastern_front"
    verbose_name = "Eastern Front"
