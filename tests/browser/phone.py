"""A phone for tests: a real browser with a profile that outlives its process."""

import json
import re
import threading
import time
from pathlib import Path

from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

from companion.host.server import Site, listen, make_server
from companion.host.table_site import TableSite
from companion.host.tables import Tables
from companion.scenarios.drawing import drawing
from scripts.browsers import find_chromium

LAUNCH = 120_000  # a first start, on a slow machine
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
EXAMPLES = ("Example battle", "Example war")
expect.set_options(timeout=15_000)


class Host:
    """Serves a build on loopback. It can stop, and start again at the same address."""

    def __init__(self, folder, path="/", port=0, tables=None, **options):
        self.tables, self.options = tables, options
        self.folder, self.path, self.port, self.server = folder, path, port, None

    @property
    def url(self):
        return f"http://localhost:{self.port}{self.path}"

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        site = Starlette(routes=[Mount(self.path.rstrip("/"), Site(self.folder))])
        if self.tables:
            site = TableSite(self.folder, Tables(self.tables, "test"), **self.options).app()
        self.server = make_server(site)
        self.thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        return self

    def stop(self):
        if self.server:
            self.server.should_exit = True
            self.thread.join()
            self.server = None


def starting(words):
    return words if isinstance(words, re.Pattern) else re.compile("^" + escaped(words) + r"(?!\w)")


def escaped(words):
    return re.escape(words).replace("/", r"\/").replace(r"\ ", r"\s")


class Phone:
    def __init__(self, playwright, profile, url, size=(390, 844), args=(), paints=True, **options):
        self.playwright, self.profile, self.url = playwright, Path(profile), url
        self.size, self.args, self.options = size, args, options
        self.context, self.paints = None, paints
        self.requests, self.errors = [], []
        self._last_tap = 0, None
        self.drawing = drawing("balkans")

    def launch(self):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=find_chromium(),
            viewport={"width": self.size[0], "height": self.size[1]},
            args=[*QUIET, *self.args],
            **{"locale": "en-GB", **self.options},
        )
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(WATCH)
        if not self.paints:
            self.context.add_init_script(NO_PIXELS)
        self.context.on("requestfinished", self._note)
        self.context.on("requestfailed", self._note)
        self.use(self.context.pages[0])
        return self

    def use(self, page):
        self.page = page
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._hear)

    def _note(self, request):
        if request.failure != "csp":
            self.requests.append(request.url)

    def _hear(self, message):
        if "Traceback" in message.text or self.errors:
            self.errors.append(message.text)

    def open(self, route=""):
        if not self.context:
            self.launch()
        self.page.goto(self.url + (route and f"#{route}"), timeout=LAUNCH)
        return self.wake()

    def go(self, route):
        self.page.evaluate(
            "route => { latest.input = performance.now(); location.hash = route; }", route
        )
        self.settle()

    def wake(self):
        """Flutter paints to a canvas until it is asked for its accessibility tree."""
        switch = self.page.locator("flt-semantics-placeholder")
        switch.wait_for(state="attached", timeout=LAUNCH)
        switch.dispatch_event("click")
        if "#/big-screen" not in self.page.url:
            self.button("Menu").wait_for(timeout=LAUNCH)
        self.page.locator("#loading").wait_for(state="hidden")
        return self

    def ready(self):
        expect(self.page.get_by_text("Ready offline")).to_be_visible(timeout=LAUNCH)
        return self

    def close(self):
        if self.context:
            self.context.close()
            self.context = None

    def restart(self, route=""):
        self.close()
        return self.open(route)

    def strays(self):
        """Requests to another origin. One that the page's policy blocks is never sent."""
        origin = "/".join(self.url.split("/")[:3]) + "/"
        return [url for url in self.requests if not url.startswith((origin, "blob:", "data:"))]

    def button(self, name):
        return self.page.get_by_role("button", name=starting(name))

    def has_button(self, name):
        return self.button(name).count() > 0

    def typed_in(self, label):
        self.field(label).click()
        self.settle()
        return self.field(label).input_value()

    def is_disabled(self, name):
        return self.button(name).is_disabled()

    def box(self, control):
        """Read in one step, since a redraw may replace the control between two."""
        return self.until(lambda: control.evaluate(_BOX), f"{control} has no size")

    def map_box(self):
        return self.box(self.page.get_by_label("Map of the "))

    def where_on_map(self, place):
        """A counter that is wholly in view tells how the map has been moved and magnified."""
        left, top, scale = self.until(
            lambda: self.page.evaluate(_MAP_ORIGIN), "No counter is in view"
        )
        x, y = self.drawing.anchors[place]
        return left + x * scale, top + y * scale

    def until(self, look, fault, timeout=15):
        deadline = time.monotonic() + timeout
        while not (seen := look()):
            assert time.monotonic() < deadline, f"{fault}:\n{self.words()}\n{self.errors}"
            self.settle()
        return seen

    def turn(self):
        """On its side or upright again. The whole screen is replaced, and a tap meanwhile lost."""
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})
        self.until(self.tabs_fit, "The tabs stayed where they were")
        self.settle()

    def tabs_fit(self):
        dice, judge = (self.box(self.button(tab)) for tab in ("Dice", "Judge"))
        size = self.page.viewport_size
        shared = "x" if size["width"] > size["height"] else "y"
        return dice[shared] == judge[shared]

    def tap(self, *names):
        for name in names:
            button = self.button(name)
            self.reach(button)
            box = self.box(button)
            when, last = self._last_tap
            if last and _overlap(box, last):  # a player would not mean a double tap
                time.sleep(max(0, when + 0.4 - time.monotonic()))
            button.click()
            self._last_tap = time.monotonic(), box
            if name in EXAMPLES:  # Python looks idle while it waits for the game to be stored
                self.sees(f"Games, now {name}", "Dismiss", timeout=60)
            self.settle()

    def touch_map(self, place, across=0, down=-9):
        """By default on the place's name. Its first counter is 11 pixels below the anchor."""
        time.sleep(0.4)
        box = self.map_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for _ in range(4):
            x, y = self.where_on_map(place)
            if (
                abs(x - middle[0]) < box["width"] / 2 - 28
                and abs(y - middle[1]) < box["height"] / 2 - 24
            ):
                break
            self.drag(
                middle, [max(-150, min(150, a - b)) for a, b in zip(middle, (x, y), strict=True)]
            )
        self.page.mouse.click(x + across, y + down)
        self.settle()

    def drag(self, start, by):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(start[0] + by[0], start[1] + by[1], steps=6)
        self.page.wait_for_timeout(200)  # or it would fling
        self.page.mouse.up()
        self.settle()

    def reach(self, control):
        """Scroll, as a finger would, until nothing covers the control."""
        control.wait_for(state="attached")
        for _ in range(40):
            way = control.evaluate(_WAY_TO)
            if way is None:
                return
            self.page.mouse.move(way["x"], way["y"])
            self.page.mouse.wheel(0, way["by"])
            self.settle()
        raise AssertionError(f"{control} is out of reach")

    def settle(self):
        """Wait until Python has answered and the screen has stopped changing."""
        self.page.evaluate(SETTLE)

    def field(self, label):
        return self.page.get_by_role("textbox", name=starting(label))

    def type(self, label, words):
        field = self.field(label)
        self.reach(field)
        field.click()
        self.settle()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(words) if words else self.page.keyboard.press("Backspace")
        self.settle()

    def words(self):
        return self.page.evaluate(WORDS)

    def sees(self, *wanted, timeout=15):
        """The match for the last of these, once all are on the screen."""
        patterns = [w if isinstance(w, re.Pattern) else re.compile(re.escape(w)) for w in wanted]

        def last_match():
            words = self.words()
            found = [pattern.search(words) for pattern in patterns]
            return all(found) and found[-1]

        return self.until(last_match, f"{wanted} not in", timeout)

    def lacks(self, words):
        self.settle()
        assert words not in self.words()

    def download(self, *names):
        with self.page.expect_download() as coming:
            self.tap(*names)
        return Path(coming.value.path()).read_bytes()

    def upload(self, content, name="backup.json", key="Choose a file"):
        with self.page.expect_file_chooser() as chooser:
            self.tap(key)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def shelf(self, *request):
        """The app's own storage, reached from whichever of its pages is open."""
        ask = "async request => (await import('./shelf.js')).askShelf(request)"
        return json.loads(self.page.evaluate(ask, json.dumps(request)))["value"]

    def aside(self):
        """A page of the app's origin on which the app itself does not run."""
        if not self.context:
            self.launch()
        self.page.goto(self.url + "notices.txt")
        return self

    def copied(self, *names):
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.tap(*names)
        return self.until(
            lambda: self.page.evaluate("navigator.clipboard.readText()"), "Nothing was copied"
        )

    def within(self, budget, *names):
        assert len(names) <= budget
        self.tap(*names)


def _overlap(a, b):
    return all(
        a[p] < b[p] + b[s] and b[p] < a[p] + a[s] for p, s in (("x", "width"), ("y", "height"))
    )


WORDS = """() => [...document.querySelectorAll('flt-semantics-host :not(span)')].map(node => [
    node.getAttribute('aria-label'), node.getAttribute('aria-description'), node.value,
    ...[...node.childNodes].filter(c => !c.tagName || c.tagName == 'SPAN').map(c => c.textContent)
].filter(Boolean).join(' ')).filter(Boolean).join('\\n')"""

# With no GPU, filling pixels is most of a test's work. Flutter still lays out and paints everything.
NO_PIXELS = """
for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    if (/^(multi)?draw(Range)?(Arrays|Elements)|^clear$|^blitFramebuffer/i.test(name)) {
        WebGL2RenderingContext.prototype[name] = () => {};
    }
}"""
# When the player last acted, Python last drew, and the screen last changed.
WATCH = """{
window.latest = { input: 0, frame: 0, change: 0 };
const note = (what) => () => (latest[what] = performance.now());
for (const type of ["click", "input", "wheel", "hashchange", "resize"]) addEventListener(type, note("input"), true);
new MutationObserver(note("change")).observe(document, { subtree: true, childList: true, attributes: true });
function hear({ data }) {
    if (data instanceof Uint8Array) note("frame")();
    // The worker of format 1's release holds no lock, and would take a ping for an order to start.
    else if (data.started && "lock" in data) latest.python = this;
}
const { postMessage } = Worker.prototype, heard = new WeakSet();
Worker.prototype.postMessage = function (...details) {
    if (!heard.has(this)) this.addEventListener("message", hear);
    heard.add(this);
    return postMessage.apply(this, details);
};
}"""
SETTLE = """async () => {
    const began = performance.now(), pause = () => new Promise((done) => setTimeout(done, 15));
    const frame = () => new Promise((done) => (requestAnimationFrame(done), setTimeout(done, 300)));
    async function still(since) {
        for (let now = since, calm = 0; calm < 2 && now - since < 3000; now = performance.now()) {
            const { input, frame: drawn, change } = window.latest ?? { input: since, frame: 0, change: 0 };
            const waited = now - Math.max(input, drawn, since > began ? since : 0);
            const answered = (drawn > input && change > drawn) || waited > 500;
            calm = answered && now - Math.max(drawn, change) > 40 ? calm + 1 : 0;
            await (calm ? frame() : pause());
        }
    }
    // A slow answer to a ping means that Python was still at work. One that never comes, that it has stopped.
    const python = window.latest?.python, wasBusy = () => new Promise((done) => {
        const asked = performance.now();
        const hear = ({ data }) => data.pong && end(performance.now() - asked > 50);
        const end = (busy) => (python.removeEventListener("message", hear), done(busy));
        python.addEventListener("message", hear);
        python.postMessage({ ping: true });
        setTimeout(end, 6000, false);
    });
    await still(began);
    for (let round = 0; python && round < 4 && (await wasBusy()); round++) await still(performance.now());
}"""

_MAP_ORIGIN = """() => {
    const map = document.querySelector("[aria-label^='Map of the ']").getBoundingClientRect();
    for (const node of document.querySelectorAll("[flt-semantics-identifier^=counter]")) {
        const [left, top, width, scale] = node.getAttribute("flt-semantics-identifier").split(" ").slice(1);
        const box = node.getBoundingClientRect(), zoom = box.width / width;
        const across = box.left > map.left + 1 && box.right < map.right - 1;
        if (across && box.top > map.top + 1 && box.top < map.bottom - 9) {
            return [box.left - left * zoom, box.top - top * zoom, scale * zoom];
        }
    }
}"""

_BOX = """node => {
    const {x, y, width, height} = node.getBoundingClientRect();
    return width && height ? {x, y, width, height} : null;
}"""

_WAY_TO = """node => {
    let pane = node.parentElement;
    while (pane && !/scroll|hidden/.test(pane.style.overflowY)) pane = pane.parentElement;
    if (!pane) return null;
    const box = node.getBoundingClientRect(), view = pane.getBoundingClientRect();
    const room = Math.min(box.height, view.height) - 2;
    const seen = Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top);
    if (seen >= room && box.height >= 30) return null;
    const by = box.top + box.height / 2 - view.top - view.height / 2;
    return {x: view.left + 4, y: view.top + view.height / 2, by};
}"""
