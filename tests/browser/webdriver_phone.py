"""The same phone in WebKitGTK or Firefox, by WebDriver. A restart here is a reload."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys

from tests.browser.phone import LAUNCH, SETTLE, WORDS, Phone, starting

FIND = """return [...document.querySelectorAll(arguments[0])]
    .find(node => new RegExp(arguments[1]).test(node.getAttribute('aria-label') ?? node.textContent))"""


def needs(*programs):
    found = next(filter(None, map(shutil.which, programs)), None)
    if not found:
        pytest.skip(f"{programs[0]} is not installed")
    return found


@contextmanager
def webkit():
    program = needs("WebKitWebDriver")
    with subprocess.Popen(
        [needs("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            # Flutter refuses the language "C". WebKit's sandbox cannot start inside a container.
            env = {
                **os.environ,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                **dict.fromkeys(["LANG", "LC_ALL"], "en_GB.UTF-8"),
                "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1",
            }
            service = webdriver.webkitgtk.service.Service(program, env=env)
            with webdriver.WebKitGTK(
                options=webdriver.WebKitGTKOptions(), service=service
            ) as driver:
                yield driver
        finally:
            screen.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(
        options=options, service=webdriver.FirefoxService(needs("geckodriver"))
    ) as driver:
        yield driver


class WebDriverPhone(Phone):
    def __init__(self, driver, url):
        self.driver, self.url, self.errors = driver, url, []
        driver.set_window_size(500, 950)

    def open(self, route=""):
        self.driver.get(self.url + "icons/icon-192.png")
        self.driver.get(self.url + (route and f"#{route}"))
        self._find("flt-semantics-placeholder", "Enable", LAUNCH / 1000)
        self.driver.execute_script("document.querySelector('flt-semantics-placeholder').click()")
        self._find("[role=button]", "Menu", LAUNCH / 1000)
        return self

    restart = open

    def ready(self):
        self.sees("Ready offline", timeout=LAUNCH / 1000)
        return self

    def is_disabled(self, name):
        return self._find("[role=button]", name).get_attribute("aria-disabled") == "true"

    def tap(self, *names):
        for name in names:
            self.driver.execute_script("arguments[0].click()", self._find("[role=button]", name))
            time.sleep(0.3)
            self.settle()

    def type(self, label, words):
        field = self._find("input, textarea", label)
        self.driver.execute_script("arguments[0].focus()", field)
        self.settle()
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(words)
        self.settle()

    def settle(self):
        self.driver.execute_async_script(f"({SETTLE})().then(arguments[0])")

    def words(self):
        return self.driver.execute_script(f"return ({WORDS})()")

    def _find(self, selector, name, timeout=15):
        deadline = time.monotonic() + timeout
        while not (node := self.driver.execute_script(FIND, selector, starting(name).pattern)):
            assert time.monotonic() < deadline, f"{name} not in:\n{self.words()}"
            time.sleep(0.1)
        return node
