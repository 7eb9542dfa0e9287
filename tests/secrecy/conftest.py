import datetime

import pytest
import time_machine


@pytest.fixture(autouse=True)
def fixed_clock():
    with time_machine.travel(datetime.datetime(2031, 3, 3, 12, tzinfo=datetime.UTC), tick=False):
        yield
