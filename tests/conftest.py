import pytest

from campaign.engine.registry import RULESETS

pytest_plugins = ["tests.runner.plugin", "tests.processes.plugin"]


def pytest_generate_tests(metafunc):
    """A test that takes `each_ruleset`, or `each_game`, runs for every registered ruleset."""
    if "each_ruleset" in metafunc.fixturenames:
        needs = {
            table
            for mark in metafunc.definition.iter_markers("rulesets_with")
            for table in mark.args
        }
        names = [name for name, one in RULESETS.items() if needs <= one.tables_by_name.keys()]
        quick = metafunc.definition.get_closest_marker("long_but_for")
        long = (name for name in names if quick and name not in quick.args)
        marks = dict.fromkeys(long, pytest.mark.long)
        metafunc.parametrize(
            "each_ruleset", [pytest.param(one, marks=marks.get(one, ())) for one in sorted(names)]
        )


@pytest.fixture(autouse=True)
def nothing_of_earlier_tests():
    """Ids come round again after a rollback, and a test may have put in a ruleset of its own."""
    from campaign.navigation import addresses
    from campaign.store import forget_loaded_tables

    forget_loaded_tables()
    addresses.cache_clear()


@pytest.fixture
def each_game(db, each_ruleset):
    from tests.cast import Game

    return Game(ruleset=each_ruleset)


@pytest.fixture
def game(db):
    from tests.cast import Game

    return Game()


@pytest.fixture
def live_game(transactional_db):
    """Its transactions really commit, so workers are woken and other threads can see it."""
    from tests.cast import Game

    return Game()
