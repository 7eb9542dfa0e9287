import datetime

import pytest
import time_machine


@pytest.fixture(autouse=True)
def fixed_clock():
    with time_machine.travel(datetime.datetime(2031, 3, 3, 12, tzinfo=datetime.UTC), tick=False):
        yield


@pytest.fixture(params=[False, pytest.param(True, marks=pytest.mark.long)], ids=["brisk", "whole"])
def thorough(request):
    return request.param
