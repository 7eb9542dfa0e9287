import pytest

from campaign.engine.registry import RULESETS

pytest_plugins = ["tests.runner.plugin", "tests.processes.plugin"]


def pytest_generate_tests(metafunc):
    """A test that takes `each_ruleset`, or `each_game`, runs for every registered ruleset."""
    if "each_ruleset" in metafunc.fixturenames:
        metafunc.parametrize("each_ruleset", sorted(RULESETS))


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
