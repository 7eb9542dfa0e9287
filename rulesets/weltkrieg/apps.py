from django.apps import AppConfig


class WeltkriegConfig(AppConfig):
    name = "rulesets.weltkrieg"
    verbose_name = "Der Weltkrieg"
