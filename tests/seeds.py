import os

import pytest


def seeds(usual):
    """For a property test: `usual` of them, or as many as SEEDS says. All but one are long."""
    count = int(os.environ.get("SEEDS", usual))
    return [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, count))]
