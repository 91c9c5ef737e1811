"""The baseline: one Flet button, whose roll goes through TinyDB into IndexedDB."""

import json
import secrets

import flet as ft
from pyodide.code import run_js
from tinydb import TinyDB
from tinydb.storages import MemoryStorage

keep = run_js("""(() => {
    const request = indexedDB.open("baseline");
    request.onupgradeneeded = () => request.result.createObjectStore("data");
    const opened = new Promise((done) => (request.onsuccess = () => done(request.result)));
    return async (text) => {
        const write = (await opened).transaction("data", "readwrite");
        write.objectStore("data").put(text, "db");
        await new Promise((done) => (write.oncomplete = done));
    };
})()""")


def main(page: ft.Page) -> None:
    db, result = TinyDB(storage=MemoryStorage), ft.Text("Nothing yet")

    async def roll() -> None:
        face = secrets.randbelow(6) + 1
        number = db.insert({"face": face})
        await keep(json.dumps(db.storage.read()))
        result.value = f"Infantry moves {face} inches. No. {number}"

    page.add(result, ft.Button("Infantry", on_click=roll))


ft.run(main)
