import os
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from companion.packaging import bundle
from scripts.released import RELEASES, check_out
from tests.browser.phone import Host, Phone
from tests.journeys.screenless_phone import ScreenlessPhone

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    bundle.build(folder)
    return folder


@pytest.fixture(scope="session", params=RELEASES)
def released(request, tmp_path_factory):
    """Each release in turn, since a phone may have skipped an update."""
    try:
        return check_out(tmp_path_factory.mktemp("released"), request.param)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This copy has no git history.")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def installed(playwright, built, tmp_path_factory):
    """A phone that has visited the app once, under a sub-path. The server is then gone for good."""
    host = Host(built, "/club/companion/").start()
    phone = Phone(playwright, tmp_path_factory.mktemp("installed"), host.url)
    try:
        phone.open().ready()
    finally:
        phone.close()
        host.stop()
    return phone


@pytest.fixture
def phones(playwright, installed, hosts, tmp_path):
    """Makes phones: copies of the installed one or, given an address, new ones.

    It asks for `hosts` so that they stop after it: a phone that is still loading would log a fault.
    """
    made = []

    def make(url=None, paints="SHOTS" in os.environ, **options):
        profile = tmp_path / f"profile-{len(made)}"
        if url is None:
            shutil.copytree(installed.profile, profile, symlinks=True)
        made.append(Phone(playwright, profile, url or installed.url, paints=paints, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.close()
        shutil.rmtree(phone.profile, ignore_errors=True)
    for phone in made:
        assert phone.errors == []
        assert phone.strays() == []


@pytest.fixture
def phone(request):
    """The installed app, offline, in a new browser process. For a journey, see the next hook."""
    if getattr(request, "param", "browser") == "browser":
        yield request.getfixturevalue("phones")(
            **({"paints": True} if hasattr(request, "param") else {})
        ).open()
    else:
        with ScreenlessPhone() as made:
            yield made.open()


@pytest.fixture
def second_phone(request, phone):
    if isinstance(phone, ScreenlessPhone):
        with ScreenlessPhone() as made:
            yield made
    else:
        yield request.getfixturevalue("phones")()


def pytest_generate_tests(metafunc):
    """Every journey runs with no browser, and one marked `in_browser` in Chromium as well."""
    if "phone" in metafunc.fixturenames and metafunc.definition.path.parent.name == "journeys":
        both = metafunc.definition.get_closest_marker("in_browser")
        in_browser = [pytest.param("browser", marks=pytest.mark.slow)] if both else []
        metafunc.parametrize("phone", ["screenless", *in_browser], indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("browser", "packaging"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def hosts():
    started = []

    def start(*args, **options):
        started.append(Host(*args, **options).start())
        return started[-1]

    yield start
    for host in started:
        host.stop()
