// Starts Python and Flutter side by side, and joins them.
import { connectDevice } from "./device.js";
import { advance, build, loading, renderer, showFault, startFlutter, windowNow } from "./flutter-client.js";
import { pauseFrames, resumeFrames } from "./frames.js";
import { keepOffline, takeUpdate } from "./offline.js";
import { restart, wasRestarted, watchGraphics, watchWorker } from "./recovery.js";

const base = document.baseURI;
// A newer build, if one is waiting, may be the cure.
const fail = (reason) => showFault(`The app has stopped. Your games are not touched. ${reason}`, takeUpdate);

function recover(reason) {
  if (!restart()) fail(reason);
}

// Python is greeted in Flutter's name, so that it draws the first screen while Flutter is still
// starting. What it sends waits here.
const held = [];
let toFlutter = (frame) => void held.push(frame);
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

// Flutter can stay blank once its graphics context is lost.
watchGraphics(() => recover("The browser took its graphics away."));

startFlutter(drawn, join, (frame) => {
  if (["click", "pointerup"].includes(globalThis.event?.type)) pauseFrames();
  python.postMessage(frame, [frame.buffer]);
}).catch(fail);
