from django.urls import include, path

urlpatterns = [
    path("", include("rulesets.grand_strategy.forces.urls")),
    path("", include("rulesets.grand_strategy.planner.urls")),
]
