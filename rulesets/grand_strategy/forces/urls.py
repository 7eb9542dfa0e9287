from django.urls import path

from rulesets.grand_strategy.forces import views

urlpatterns = [
    path("campaigns/<slug:slug>/nations/<slug:key>/forces/", views.forces, name="forces"),
]
