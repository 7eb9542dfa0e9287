from django.urls import path

from rulesets.grand_strategy.planner import views

PLANNER = "campaigns/<slug:slug>/nations/<slug:key>/planner/"

urlpatterns = [
    path(PLANNER, views.planner, name="planner"),
    path(f"{PLANNER}forget/", views.forget, name="forget-goals"),
    path(f"{PLANNER}order/", views.order, name="order-plan"),
]
