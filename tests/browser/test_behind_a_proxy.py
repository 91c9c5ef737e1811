"""A server set up as the manual says: its systemd unit's command, behind its Caddyfile."""

import base64
import hashlib
import re
import shlex
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from companion.host.server import listen
from tests.browser.test_live_table import joined, leaving
from tests.packaging.test_command import serving

MANUAL = (Path(__file__).parents[2] / "docs/live-table.md").read_text("utf-8")
SITE = "games.example.org"
# Loopback only, with a certificate of its own making that no trust store hears of.
KEPT_TO_ITSELF = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port %d
}
"""


@contextmanager
def caddy(folder, upstream):
    """Yields the arguments with which Chromium finds and trusts it, and nothing else."""
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    site = re.search(r"# Caddyfile\n(.*?)```", MANUAL, re.S)[1]
    assert "127.0.0.1:8550" in site
    folder.mkdir()
    (folder / "Caddyfile").write_text(KEPT_TO_ITSELF % port + site.replace("8550", str(upstream)))
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(
        [shutil.which("caddy"), "run"], cwd=folder, env=env, stderr=subprocess.PIPE, text=True
    ) as proxy:
        try:
            assert any("certificate obtained" in line for line in proxy.stderr)
            issuer = folder / "caddy/pki/authorities/local/intermediate.crt"
            key = x509.load_pem_x509_certificate(issuer.read_bytes()).public_key()
            pin = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
            yield [
                f"--host-resolver-rules=MAP {SITE} 127.0.0.1:{port}, MAP * ~NOTFOUND",
                f"--ignore-certificate-errors-spki-list={base64.b64encode(pin.digest()).decode()}",
                "--no-proxy-server",
            ]
        finally:
            proxy.kill()


@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed.")
def test_a_battle_is_played_over_https_through_caddy(phones, tmp_path):
    command = re.search(r"ExecStart=\S+ (.*)", MANUAL)[1]
    assert "--tables /var/lib/" in command
    options = [word.replace("/var/lib", str(tmp_path)) for word in shlex.split(command)]
    with serving(*options) as url, caddy(tmp_path / "proxy", urlsplit(url).port) as args:
        umpire = phones(f"https://{SITE}/", args=args).open().ready()
        umpire.tap("Battle", "New battle", "Start", "Menu", "Live table")
        leaving(umpire, "Open a live table", "/table/")
        umpire.sees(f"https://{SITE}/table/")
        (red,) = joined(lambda link, **more: phones(link, args=args, **more), umpire, "Play Red")
        red.tap("Dice", "Aircraft")
        moved = red.sees(re.compile(r"Aircraft moves \d+ inches"))[0]
        umpire.tap("Log")
        umpire.sees(moved)
        red.page.reload()
        red.wake().sees("Live as Red")
        for phone in (umpire, red):
            phone.close()
