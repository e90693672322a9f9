import pytest

from tests.real_hosts import project
from tests.real_hosts.drivers import DRIVERS
from tests.real_hosts.harness.desk import Desk


@pytest.fixture(params=DRIVERS, ids=lambda driver: driver.name)
def driver(request):
    return request.param


@pytest.fixture
def user():
    """The name of the home folder."""
    return "user"


@pytest.fixture
def bare_desk(driver, user, tmp_path_factory):
    """The host and the project, without pua."""
    with Desk(driver, tmp_path_factory.mktemp("desk"), user) as desk:
        project.lay_out(desk.project)
        yield desk


@pytest.fixture
def desk(bare_desk):
    bare_desk.install()
    return bare_desk
