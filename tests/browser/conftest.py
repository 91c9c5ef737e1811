import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Host, Phone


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
def phones(playwright, installed, tmp_path):
    """Makes phones: copies of the installed one or, given an address, new ones."""
    made = []

    def make(url=None, **options):
        profile = tmp_path / f"profile-{len(made)}"
        if url is None:
            shutil.copytree(installed.profile, profile, symlinks=True)
        made.append(Phone(playwright, profile, url or installed.url, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.close()
        shutil.rmtree(phone.profile, ignore_errors=True)
    for phone in made:
        assert phone.errors == []
        assert phone.strays() == []


@pytest.fixture
def phone(phones):
    """The installed app, offline, in a new browser process."""
    return phones().open()


@pytest.fixture
def hosts():
    started = []

    def start(*args, **options):
        started.append(Host(*args, **options).start())
        return started[-1]

    yield start
    for host in started:
        host.stop()
