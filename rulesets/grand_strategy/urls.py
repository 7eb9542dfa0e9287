from django.urls import include, path

urlpatterns = [
    path("", include("rulesets.grand_strategy.research.urls")),
    path("", include("rulesets.grand_strategy.planner.urls")),
]
