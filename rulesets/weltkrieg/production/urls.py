from django.urls import path

from rulesets.weltkrieg.production import views

urlpatterns = [
    path(
        "campaigns/<slug:slug>/nations/<slug:key>/production/",
        views.track,
        name="production-track",
    ),
]
