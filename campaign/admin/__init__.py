"""The GM's side of the site."""

from django.apps import apps
from django.contrib import admin

from campaign.admin import people, records, starting
from campaign.admin.state import StateAdmin
from campaign.models import Row

__all__ = ["people", "records", "starting"]

admin.site.register([model for model in apps.get_models() if issubclass(model, Row)], StateAdmin)
