"""docker-compose.yml, read so that its commands can run as plain processes."""

import os
import shlex
import subprocess
from pathlib import Path

import yaml

from tests.processes.running import PATIENCE, SCRIPTS, environment

FILE = Path(__file__).parents[2] / "docker-compose.yml"
SERVICES = yaml.safe_load(FILE.read_text(encoding="utf-8"))["services"]


def command(service):
    return shlex.split(SERVICES[service]["command"])


def passes_health_check(service, home, **env):
    check = SERVICES[service]["healthcheck"]["test"].replace("$$", "$")
    env = environment(home, PATH=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}", **env)
    return subprocess.run(check, shell=True, env=env, timeout=PATIENCE).returncode == 0


def on_loopback(port):
    """Outside a container, gunicorn must not listen on every address."""
    return {"PORT": str(port), "GUNICORN_CMD_ARGS": f"--bind 127.0.0.1:{port}"}
