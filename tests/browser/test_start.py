"""Whatever speeds the start must never change what the app does."""

import re
import shutil
from urllib.parse import urlsplit

import pytest

from companion.store.exchange.backup import read_backup

SNAPSHOT = """async (harm) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("snapshot")));
    const [key] = await cache.keys();
    const response = await cache.match(key);
    const bytes = new Uint8Array(await response.arrayBuffer());
    const found = [key.url, bytes.length, response.headers.get("harmed")];
    const headers = { checksum: response.headers.get("checksum"), harmed: "yes" };
    if (harm == "stale") {
        await cache.delete(key);
        await cache.put(`${key.url}0`, new Response(bytes, { headers }));
    } else if (harm == "damaged") {
        await cache.put(key, new Response(bytes.fill(7, 9e6, 9e6 + 4), { headers }));
    } else if (harm == "unusable") {
        // Its checksum is right, so only restoring it shows that it is wrong.
        const { keepSnapshot } = await import("./snapshot.js");
        await keepSnapshot(key.url.split("snapshot-")[1], bytes.slice(0, 4096).fill(1));
    }
    return found;
}"""


def test_two_launches_roll_different_dice_and_make_different_ids(phones):
    seen = []
    for _ in range(2):
        phone = phones().open()  # each from a copy of the very same snapshot
        phone.tap("Fight", "40 stands", "Menu", "Backups")
        entry = read_backup(phone.download("Download"))[0].entries[-1]
        seen.append((entry.id, entry.events[0]["throw"]["faces"]))
        phone.close()
    assert all(first != second for first, second in zip(*seen, strict=True))


@pytest.mark.parametrize("harm", ["stale", "damaged", "unusable"])
def test_with_a_bad_snapshot_the_app_starts_slowly_and_repairs_it(phones, harm):
    phone = phones().aside()
    name, _, _ = phone.page.evaluate(SNAPSHOT, harm)
    phone.open().ready().tap("Infantry")
    phone.sees(re.compile(r"Infantry moves \d"))
    repaired, size, harmed = phone.page.evaluate(SNAPSHOT, None)
    assert (repaired, harmed) == (name, None)
    assert size > 10**7


@pytest.mark.parametrize("harm", ["emptied", "replaced"])
def test_the_browsers_own_copy_of_a_program_is_used_only_while_it_is_ours(
    phones, hosts, tmp_path, harm
):
    def from_the_browsers_cache():  # our own copy has no date
        return phone.page.evaluate("fetch('main.dart.wasm').then((r) => r.headers.has('date'))")

    phone = phones().aside()
    assert from_the_browsers_cache()
    if harm == "emptied":
        phone.close()
        shutil.rmtree(phone.profile / "Default/Cache")
        phone.aside()
    else:
        (tmp_path / "main.dart.wasm").write_text("another build")
        address = urlsplit(phone.url)
        host = hosts(tmp_path, address.path, port=address.port)
        fetch = "fetch('main.dart.wasm', { cache: 'reload' }).then((r) => r.text())"
        assert phone.context.service_workers[0].evaluate(fetch) == "another build"
        host.stop()
    assert not from_the_browsers_cache()
    phone.restart().ready().tap("Infantry")
    phone.sees(re.compile(r"Infantry moves \d"))


def test_a_phone_that_is_turned_while_it_starts_gets_the_layout_that_fits(phones):
    phone = phones().launch()
    phone.page.goto(phone.url)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    assert phone.page.locator("#loading").is_visible()
    phone.wake().settle()
    phone.until(phone.tabs_fit, "The tabs are laid out for an upright phone")


def test_over_plain_http_it_plays_and_saves_and_says_what_installing_needs(built, hosts, phones):
    address = hosts(built).url.replace("localhost", "laptop.test")
    phone = phones(
        address, args=["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]
    )
    phone.open().sees("Installing needs HTTPS")
    phone.tap("Aircraft")
    moved = phone.sees(re.compile(r"Aircraft moves \d+ inches"))[0]
    phone.restart().sees(moved)
