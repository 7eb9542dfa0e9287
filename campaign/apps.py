from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.utils.module_loading import autodiscover_modules


class CampaignConfig(AppConfig):
    default = True
    name = "campaign"
    verbose_name = "Campaigns"

    def ready(self) -> None:
        autodiscover_modules("ruleset", "tasks")


class DeskConfig(admin_apps.AdminConfig):
    default = False
    default_site = "campaign.admin_site.DeskSite"
