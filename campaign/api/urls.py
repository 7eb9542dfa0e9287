from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView

from campaign.api import changes, ordering, reading
from campaign.views.tokens import reference

NATION = [
    path("", reading.nation),
    path("state/", reading.nation_state),
    path("order-types/", ordering.order_types),
    path("sheet/", ordering.sheet),
    path("sheet/orders/", ordering.orders),
    path("sheet/orders/<int:number>/", ordering.order),
]

CAMPAIGN: list[URLPattern | URLResolver] = [
    path("", reading.campaign),
    path("nations/", reading.nations),
    path("nations/<slug:key>/", include(NATION)),
    path("state/", reading.state),
    path("changes/", changes.changes),
    path("state/<slug:name>/", reading.table),
    path("ledger/", reading.ledger),
    path("reports/", reading.reports),
    path("reports/<slug:key>/<int:turn>/", reading.report),
]

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", reference, name="api-reference"),
    path("campaigns/", reading.campaigns),
    path("campaigns/<slug:slug>/", include(CAMPAIGN)),
]
