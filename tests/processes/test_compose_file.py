import re

from tests.processes.compose import FILE, SERVICES, command
from tests.processes.running import run


def test_it_fits_the_compose_schema(tmp_path):
    done = run(["check-jsonschema", "--builtin-schema", "vendor.compose-spec", FILE], tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_only_the_web_port_is_published_and_only_on_loopback():
    published = {name: service["ports"] for name, service in SERVICES.items() if "ports" in service}
    assert published == {"web": ["127.0.0.1:${PORT:-8000}:${PORT:-8000}"]}


def test_the_servers_without_a_password_have_no_network():
    assert SERVICES["postgres"]["network_mode"] == SERVICES["redis"]["network_mode"] == "none"


def test_gunicorn_listens_on_the_published_port(tmp_path):
    done = run([*command("web"), "--print-config"], tmp_path, PORT="8123")
    assert re.search(r"^bind += \['0.0.0.0:8123'\]$", done.stdout, re.MULTILINE)


def test_the_example_names_every_variable_that_is_passed_on():
    example = FILE.with_name(".env.example").read_text(encoding="utf-8")
    passed_on = set(re.findall(r"\$\{(\w+):-", FILE.read_text(encoding="utf-8")))
    assert set(re.findall(r"^#(\w+)=", example, re.MULTILINE)) == passed_on
