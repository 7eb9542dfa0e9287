import pytest

pytest_plugins = ["tests.runner.plugin", "tests.processes.plugin"]


@pytest.fixture
def game(db):
    from tests.cast import Game

    return Game()


@pytest.fixture
def live_game(transactional_db):
    """Its transactions really commit, so workers are woken and other threads can see it."""
    from tests.cast import Game

    return Game()
