from django.urls import path

from rulesets.grand_strategy.research.views import tech_tree

urlpatterns = [
    path("campaigns/<slug:slug>/nations/<slug:key>/tech-tree/", tech_tree, name="tech-tree"),
]
