"""Finds the browsers that the tests drive, and installs those named if they are missing."""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def find_chromium() -> str | None:
    """With None, Playwright uses its own download."""
    places = (
        *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    )
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, places)), None)


def apt_install(*packages: str) -> bool:
    """Only as root on Debian. Ubuntu's browsers are snaps, which a test cannot drive."""
    with suppress(OSError):
        if platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0:
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.call(["apt-get", "update", "-qq"])
            return not subprocess.call(["apt-get", "install", "-y", "-qq", *packages], env=quiet)
    return False


def ensure_chromium() -> None:
    from playwright.sync_api import sync_playwright

    if find_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists() or apt_install("chromium"):
            return
    with_libraries = ["--with-deps"] if sys.platform == "linux" else []
    if subprocess.call(
        [sys.executable, "-m", "playwright", "install", *with_libraries, "chromium"]
    ):
        sys.exit("Install Chrome or Chromium, or set CHROMIUM to its path.")


def ensure_webkit() -> None:
    """WebKitGTK, which only Linux has. Without it, its tests are skipped."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        apt_install("webkit2gtk-driver", "xvfb")
    # Flutter stops under the C locale, so the tests ask for a real one.
    if (
        shutil.which("WebKitWebDriver")
        and "en_GB.utf8" not in subprocess.getoutput("locale -a")
        and apt_install("locales")
    ):
        subprocess.call(["localedef", "-i", "en_GB", "-f", "UTF-8", "en_GB.UTF-8"])


if __name__ == "__main__":
    for name in sys.argv[1:]:
        {"chromium": ensure_chromium, "webkit": ensure_webkit}[name]()
