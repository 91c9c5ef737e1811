"""The storage suite, run by the bundle's own Python on the browser's IndexedDB."""

import json
import re
from pathlib import Path

import pytest

from tests.browser.phone import Host, Phone
from tests.store import contract

LOAD = """async ([build, suite]) => {
    const { loadPyodide } = await import(`./${build.pyodide}/pyodide.mjs`);
    const { askShelf } = await import("./shelf.js");
    const python = (window.python = await loadPyodide({ lockFileContents: build.lock }));
    python.FS.writeFile("/app.zip", new Uint8Array(await (await fetch(build.app)).arrayBuffer()));
    python.FS.writeFile("contract.py", suite);
    python.globals.set("ask", askShelf);
    python.runPython("import sys; sys.path.insert(0, '/app.zip'); import contract");
}"""
RUN = """
from companion.store.shelves.browser import BrowserShelf
shelf = BrowserShelf(ask)
await shelf.write(dict.fromkeys(await shelf.keys()), {})
await contract.cases()[%r](shelf)
"passed"
"""


@pytest.fixture(scope="module")
def page(playwright, built, tmp_path_factory):
    host = Host(built).start()
    phone = Phone(playwright, tmp_path_factory.mktemp("indexeddb"), host.url).launch()
    build = re.search(
        r'application/json">(.*?)</script>', (built / "index.html").read_text("utf-8")
    )[1]
    phone.page.goto(host.url + "manifest.json")
    phone.page.evaluate(LOAD, [json.loads(build), Path(contract.__file__).read_text("utf-8")])
    yield phone.page
    phone.close()
    host.stop()


@pytest.mark.parametrize("case", contract.cases())
def test_storage(page, case):
    assert page.evaluate("code => python.runPythonAsync(code)", RUN % case) == "passed"
