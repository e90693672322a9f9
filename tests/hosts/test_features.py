import re
from pathlib import Path

from pua.hosts import HOSTS
from pua.hosts.features import FEATURES, write_page
from tests.real_hosts.drivers import DRIVERS


def test_the_conformance_suite_shows_every_feature_in_every_host():
    suite = (Path(__file__).parents[1] / "real_hosts/test_conformance.py").read_text(encoding="utf-8")
    assert sorted(re.findall(r'shows\("(\w+)"', suite)) == sorted(FEATURES)
    assert {driver.name for driver in DRIVERS} == set(HOSTS)


def test_the_manuals_table_is_current():
    page = Path(__file__).parents[2] / "docs/host-table.md"
    assert page.read_text(encoding="utf-8") == write_page() + "\n", "run `make docs`"
