// Starts Python and Flutter side by side, and joins them.
import "./flutter.js";
import { connectDevice } from "./device.js";
import { pauseFrames, resumeFrames } from "./frames.js";
import { keepOffline, takeUpdate } from "./offline.js";
import { restart, wasRestarted, watchGraphics, watchWorker } from "./recovery.js";

const build = JSON.parse(document.getElementById("build").textContent);
const base = document.baseURI;
const loading = document.getElementById("loading");

function advance(share, words) {
  loading.querySelector("progress").value += share;
  if (words && loading.querySelector("button").hidden) loading.querySelector("p").textContent = words;
}

function fail(reason) {
  console.error(reason);
  loading.hidden = false;
  loading.querySelector("progress").hidden = true;
  loading.querySelector("p").textContent = `The app has stopped. Your games are not touched. ${reason}`;
  const again = loading.querySelector("button");
  again.hidden = false;
  again.onclick = takeUpdate; // a newer build, if one is waiting, may be the cure
}

function recover(reason) {
  if (!restart()) fail(reason);
}

// Python is greeted in Flutter's name, so that it draws the first screen while Flutter is still
// starting. What it sends waits here.
const held = [];
let toFlutter = (frame) => void held.push(frame);
const windowNow = () => ({
  width: innerWidth,
  height: innerHeight,
  platform_brightness: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
});
const windowAtStart = windowNow();

let python, pythonStarted, pythonDrew;
const drawn = new Promise((resolve) => (pythonDrew = resolve));
const started = new Promise((resolve) => (pythonStarted = resolve));
async function tell(news) {
  await started;
  if (news instanceof ArrayBuffer) python.postMessage(news, [news]); // a file is moved, not copied
  else python.postMessage(JSON.stringify(news));
}
const device = connectDevice(tell);

function startPython(way) {
  python = new Worker(new URL("python-worker.js", base), { type: "module" });
  python.onerror = (error) => fail(error.message ?? "A file could not be loaded: check the connection.");
  python.onmessage = ({ data, ports: [asker] }) => {
    if (data instanceof Uint8Array) toFlutter(data);
    else if (data.progress) advance(data.progress, data.words);
    else if (data.started) {
      pythonStarted();
      python.onerror = (error) => recover(error.message);
      watchWorker(python, data.lock, () => recover("The browser closed a part of it."));
    } else if (data.died) recover(data.died);
    else if (data.ask?.[0] === "shown") pythonDrew();
    else if (data.ask) device.obey(...data.ask).then((done) => asker?.postMessage(done));
    else if ("snapshot" in data) snapshotKept(data.snapshot);
    else if (data.failed && data.retry) {
      // A runtime that has failed is of no further use, so the slow way gets a new worker.
      python.terminate();
      startPython(data.retry);
    } else if ("failed" in data) fail(data.failed);
  };
  const cached = Boolean(navigator.serviceWorker?.controller);
  const facts = { ...device.facts(), window: windowAtStart, restarted: wasRestarted };
  python.postMessage({ ...build, way, cached, facts });
}

let snapshotKept;
const snapshot = new Promise((resolve) => (snapshotKept = resolve));

function join(deliver) {
  toFlutter = (frame) => {
    deliver(frame);
    resumeFrames();
  };
  held.splice(0).forEach(toFlutter);
  if (JSON.stringify(windowNow()) !== JSON.stringify(windowAtStart)) tell({ window: windowNow() });
  requestAnimationFrame(() => (loading.hidden = true));
  keepOffline(build.id, renderer, snapshot, tell);
}

startPython("restore");

// Flutter's own test for its WebAssembly renderer, made here so that only one renderer is cached.
const wasmGC = WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]));
const blink = navigator.vendor === "Google Inc." && "ImageDecoder" in window && "v8BreakIterator" in Intl;
const renderer = blink && wasmGC && document.createElement("canvas").getContext("webgl2") ? "skwasm" : "canvaskit";

// Flutter can stay blank once its graphics context is lost.
watchGraphics(() => recover("The browser took its graphics away."));

// What Flet's client expects of its page.
globalThis.flet = {
  pyodide: true, noCdn: true, multiView: false, routeUrlStrategy: "hash",
  entrypointBaseUrl: base, assetBase: base, webRenderer: renderer, webSocketEndpoint: "/ws",
};
let send;
globalThis.jsConnect = async (_app, _args, onMessage) => {
  advance(0.15);
  await drawn;
  // The first thing that Flutter sends is its greeting, which has been answered already.
  send = () => {
    send = (frame) => {
      if (["click", "pointerup"].includes(globalThis.event?.type)) pauseFrames();
      python.postMessage(frame, [frame.buffer]);
    };
    queueMicrotask(() => join(onMessage));
  };
};
globalThis.jsSend = async (_app, frame) => send(frame);
globalThis.jsDisconnect = async () => {};

// WebKit brings a Flutter page back from its cache unable to draw.
addEventListener("pageshow", (event) => {
  if (event.persisted && navigator.vendor.startsWith("Apple")) location.reload();
});

const config = {
  renderer, canvasKitVariant: "full", entrypointBaseUrl: base, assetBase: base,
  canvasKitBaseUrl: `${base}canvaskit/`,
  // Flutter asks again without end for a font that it cannot get. The "?" makes every name this file.
  fontFallbackBaseUrl: "assets/fonts/fallback.woff2?",
};
_flutter.buildConfig = build.flutter;
_flutter.loader
  .load({
    config,
    onEntrypointLoaded: async (initializer) => {
      advance(0.2);
      await (await initializer.initializeEngine(config)).runApp();
    },
  })
  .catch(fail);
