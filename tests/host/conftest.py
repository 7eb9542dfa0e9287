import pytest
from django.core.management import call_command


@pytest.fixture
def command(db, capsys):
    def last_line(*words):
        call_command(*map(str, words))
        return capsys.readouterr().out.splitlines()[-1]

    return last_line
