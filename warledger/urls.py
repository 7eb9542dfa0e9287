from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("campaign.urls")),
    path("", include("campaign.pictures.urls")),
    path("", include("diplomacy.urls")),
    path("", include("military.maps.urls")),
    path("", include("military.order_of_battle.urls")),
    path("", include("military.round_trip.urls")),
    path("", include("rulesets.grand_strategy.urls")),
    path("", include("rulesets.weltkrieg.urls")),
    path("api/v1/", include("campaign.api.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "campaign.views.problems.bad_request"
handler403 = "campaign.views.problems.forbidden"
handler404 = "campaign.views.problems.not_found"
handler500 = "campaign.views.problems.fault"
