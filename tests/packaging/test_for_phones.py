"""What hosts, laptops and the native builds need in order to reach a phone."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from companion.host import lan
from companion.packaging import bundle

ROOT = Path(__file__).parents[2]
WORKFLOWS = ROOT / ".github/workflows"
# The first major version of each that runs on Node 24.
ACTIONS = {
    "checkout": 5,
    "setup-python": 6,
    "upload-artifact": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


def test_the_offline_list_has_no_dotfiles(tmp_path, monkeypatch):
    assets = shutil.copytree(bundle.ASSETS, tmp_path / ".a-hidden-checkout/assets")
    for name in ("web/.DS_Store", "icons/._icon-192.png", "fonts/.cache/index"):
        (assets / name).parent.mkdir(exist_ok=True)
        (assets / name).write_text("left by a tool")
    monkeypatch.setattr(bundle, "ASSETS", assets)
    bundle.build(tmp_path / "web")
    worker = (tmp_path / "web/service-worker.js").read_text("utf-8")
    listed = json.loads(re.search(r"BUILD = (.*);", worker)[1])["files"]
    assert "icons/icon-192.png" in listed
    assert [name for name in listed if re.search(r"(^|/)(\.|index$)", name)] == []


@pytest.mark.parametrize(
    "adapter",
    [
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.5"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.5"),
        ("ZeroTier Virtual Port", "192.168.191.5"),
        ("WireGuard Tunnel", "10.0.0.2"),
        ("bridge100", "192.168.64.5"),
        ("lxdbr0", "10.0.3.5"),
        ("Ethernet 2", "192.168.56.1"),
    ],
)
def test_the_code_names_the_wifi_and_not_a_virtual_adapter(adapter):
    assert lan.rank([adapter, ("Intel(R) Wi-Fi 6 AX201", "10.1.1.23")]) == ["10.1.1.23", adapter[1]]


@pytest.mark.parametrize("system", ["Android", "iOS"])
def test_a_native_build_asks_for_the_msgpack_that_flet_has_wheels_of(system):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [
        str(need.specifier)
        for need in map(Requirement, project["dependencies"])
        if need.name == "msgpack"
        and (not need.marker or need.marker.evaluate({"platform_system": system}))
    ]
    assert wanted == ["==1.1.2"]


def test_every_apk_is_signed_with_the_key_from_the_secrets():
    workflow = (WORKFLOWS / "apk.yml").read_text("utf-8")
    assert "secrets.ANDROID_KEY_STORE" in workflow
    assert "FLET_ANDROID_SIGNING_KEY_STORE:" in workflow
    assert "--build-number" in workflow


def test_no_action_runs_on_a_retired_node():
    text = "".join(path.read_text("utf-8") for path in WORKFLOWS.iterdir())
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", text)
    assert {name for name, _ in used} == set(ACTIONS)
    assert [name for name, version in used if int(version) < ACTIONS[name]] == []


def test_the_manuals_keys_are_made_elsewhere_and_a_stray_one_is_neither_committed_nor_packed():
    manual = (ROOT / "docs/installing.md").read_text("utf-8")
    keys = {Path(key) for key in re.findall(r"\S+\.(?:jks|pem)\b", manual)}
    assert {key.parts[0] for key in keys} == {"~"}
    flet = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["flet"]
    for key in keys:
        assert key.name in flet["app"]["exclude"]
        assert f"*{key.suffix}" in (ROOT / ".gitignore").read_text("utf-8").split()
