import gzip
import os
import re
import socket
import ssl
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

import pytest
import trustme
from typer.testing import CliRunner

from companion.cli import app
from companion.cli.serving import invitation
from companion.host import lan
from companion.packaging import bundle

ROOT = Path(__file__).parents[2]


def companion(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args])


@contextmanager
def serving(*args, **options):
    command = [sys.executable, "-m", "companion", "--port", "0", "--no-open", *map(str, args)]
    with (
        TemporaryDirectory() as tables,
        subprocess.Popen(
            [*command, "--tables", tables], stdout=subprocess.PIPE, text=True, **options
        ) as server,
    ):
        try:
            yield next(m[1] for line in server.stdout if (m := re.match(r"Serving at (\S+)", line)))
        finally:
            server.terminate()


def test_a_wheel_builds_and_serves_the_app_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "XDG_CACHE_HOME": str(tmp_path)}
    with serving(cwd=tmp_path, env=env) as url:
        page = urlopen(url).read().decode()
        wasm = urlopen(Request(url + "main.dart.wasm", headers={"Accept-Encoding": "gzip"}))
        assert wasm.headers["Content-Type"] == "application/wasm"
        assert gzip.decompress(wasm.read()).startswith(b"\0asm")
    assert page == (tmp_path / "matrix-companion/web/index.html").read_text("utf-8")


def test_only_files_named_by_their_content_are_cached_without_asking(built):
    python = next(built.glob("pyodide-*")).name
    with serving() as url:
        assert "immutable" in urlopen(f"{url}{python}/pyodide.asm.wasm").headers["Cache-Control"]
        for name in ("", "service-worker.js", "main.dart.wasm"):
            assert urlopen(url + name).headers["Cache-Control"] == "no-cache"


def test_a_build_is_repeatable_and_replaces_only_its_own_files(built, tmp_path):
    assert companion("build", "--out", tmp_path, "--base-url", "club/app").exit_code == 0
    assert '<base href="/club/app/">' in (tmp_path / "index.html").read_text("utf-8")
    assert not bundle.is_current(tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    bundle.build(tmp_path)
    assert bundle.is_current(tmp_path)
    assert (tmp_path / "CNAME").read_text() == "mine"
    assert (tmp_path / "service-worker.js").read_bytes() == (
        built / "service-worker.js"
    ).read_bytes()
    (tmp_path / "boot.js").unlink()
    assert not bundle.is_current(tmp_path)


def test_a_folder_of_other_things_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("the club's own page")
    result = companion("build", "--out", tmp_path)
    assert (result.exit_code, "other than a build" in result.output) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the club's own page"]


@pytest.mark.parametrize("base", ["https://example.org/app", '"><script>', "../up"])
def test_a_base_url_must_be_a_path(base, tmp_path):
    result = companion("build", "--out", tmp_path, "--base-url", base)
    assert (result.exit_code, "is not a path" in result.output) == (1, True)


def test_a_certificate_and_key_serve_https(tmp_path):
    authority, trusting = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trusting)
    issued = authority.issue_cert("localhost")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    issued.cert_chain_pems[0].write_to_path(cert)
    issued.private_key_pem.write_to_path(key)
    with serving("--cert", cert, "--key", key) as url:
        assert url.startswith("https://")
        assert b"Matrix Companion" in urlopen(url, context=trusting).read()
    assert "go together" in companion("--cert", cert).output
    assert "not a PEM certificate" in companion("--cert", key, "--key", cert).output


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = companion("--no-open", "--port", taken.getsockname()[1])
    assert (result.exit_code, "--port" in result.output) == (1, True)


def test_the_wifi_address_comes_first():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("en1", "169.254.3.4"),
        ("wlan0", "192.168.1.9"),
    ]
    assert lan.rank(adapters) == ["192.168.1.9", "172.17.0.1"]


def test_finding_the_address_contacts_no_host(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("the network was used"))
    assert "127.0.0.1" not in lan.lan_addresses()


def test_the_invitation_has_a_code_and_says_what_installing_needs():
    plain = invitation(["http://192.168.1.9:8550/"])
    assert plain.startswith(lan.qr_code("http://192.168.1.9:8550/"))
    assert "█" in plain
    assert "installing needs HTTPS" in plain
    assert "needs HTTPS" not in invitation(["https://192.168.1.9:8550/"])
    assert "no network" in invitation([])
