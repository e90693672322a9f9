"""A test runs in Claude Code or in the hosts that it names, by each route that the host has to pua."""

from typing import NamedTuple

import pytest

from tests.real_hosts import project
from tests.real_hosts.drivers import DRIVERS
from tests.real_hosts.harness.desk import Desk
from tests.real_hosts.harness.driver import Driver
from tests.real_hosts.harness.installation import PrivateInstallation


class Host(NamedTuple):
    driver: type[Driver]
    route: str


def pytest_configure(config):
    config.addinivalue_line("markers", "default_route: holds only on a host's first route")
    config.addinivalue_line("markers", "hosts(*names): the hosts to run in; with no name, all")
    config.addinivalue_line("markers", "shows(feature): the row of the manual's host table that it proves")


def pytest_generate_tests(metafunc):
    limit = 1 if metafunc.definition.get_closest_marker("default_route") else None
    marker = metafunc.definition.get_closest_marker("hosts")
    names = marker.args if marker else ["claude-code"]
    drivers = [driver for driver in DRIVERS if not names or driver.name in names]
    hosts = [Host(driver, route) for driver in drivers for route in driver.routes[:limit]]
    metafunc.parametrize("host", hosts, ids=lambda host: f"{host.driver.name}-{host.route}")


@pytest.fixture
def user():
    """The name of the home folder."""
    return "user"


@pytest.fixture
def bare_desk(host, user, tmp_path_factory):
    """The host and the project, without pua."""
    with Desk(host.driver, tmp_path_factory.mktemp("desk"), user) as desk:
        project.lay_out(desk.project)
        yield desk


@pytest.fixture
def installation(bare_desk):
    """Ask for this before `desk`, which then installs pua from it."""
    private = PrivateInstallation(bare_desk.root / "venv")
    bare_desk.pua_command = [private.interpreter, "-m", "pua"]
    return private


@pytest.fixture
def desk(bare_desk, host):
    bare_desk.install(host.route)
    return bare_desk
