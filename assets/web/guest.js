// A phone at a live table: Flutter here, and Python on the host.
import { connectDevice } from "./device.js";
import { advance, loading, showFault, startFlutter, windowNow } from "./flutter-client.js";
import { watchGraphics } from "./recovery.js";
import { askShelf } from "./shelf.js";
import { APP, secretFor } from "./tables.js";

const SILENCE = 4500; // milliseconds; the host speaks every 1,500
const REFUSED = 4000;
const PICKED_FILE = 255;
const code = location.pathname.split("/").at(-1);
const address = `${location.origin.replace(/^http/, "ws")}${location.pathname}/socket`;
const socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
let lost = false;
let heard = performance.now();

// Frames wait while a finger is down, so that no key moves from under it. Each tap says how many
// have been drawn, and the host does what the key did then.
const waiting = [];
let deliver;
let drawnCount = 0;
let heldUntil = 0;
function draw() {
  if (!deliver) return;
  if (performance.now() < heldUntil) return void setTimeout(draw, 20);
  for (const frame of waiting.splice(0)) {
    deliver(frame);
    // Flutter shows it, and can be tapped on it, only from its next frame.
    requestAnimationFrame(() => drawnCount++);
  }
}
addEventListener("pointerdown", () => (heldUntil = performance.now() + 600), true);
addEventListener("pointerup", () => (heldUntil = performance.now() + 1), true);

function send(...parts) {
  const count = new DataView(new ArrayBuffer(4));
  count.setUint32(0, drawnCount);
  const bytes = new Uint8Array(4 + parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of [new Uint8Array(count.buffer), ...parts]) {
    bytes.set(part, at);
    at += part.length;
  }
  if (!lost) socket.send(bytes);
}

function tell(news) {
  if (lost || socket.readyState !== WebSocket.OPEN) return;
  if (!(news instanceof ArrayBuffer)) socket.send(JSON.stringify(news));
  else if (news.byteLength > 1.9e6) tell({ file: null });
  else send([PICKED_FILE], new Uint8Array(news));
}

let shown;
const drawn = new Promise((resolve) => (shown = resolve));
const device = connectDevice(tell, {
  shown,
  async keep_copy(copy) {
    const stored = JSON.parse(await askShelf(JSON.stringify(["write", { "app/inbox": JSON.stringify(copy) }, {}])));
    if (stored.value) location.assign(new URL("#/import", APP));
    return Boolean(stored.value);
  },
});

// The cover takes every tap. The seat is in this browser and the rest on the host, so a reload loses nothing.
async function reconnect() {
  if (lost) return;
  lost = true;
  socket.close();
  loading.hidden = false;
  loading.querySelector("progress").removeAttribute("value");
  loading.querySelector("p").textContent = "Reconnecting. Nothing is lost.";
  for (;;) {
    const answer = await fetch(new URL("table/host.json", APP), { signal: AbortSignal.timeout(3000) }).catch(() => null);
    await new Promise((done) => setTimeout(done, answer?.ok && deliver ? 200 : 1000));
    if (answer?.ok) return location.reload();
  }
}

const windowAtStart = windowNow();
socket.onopen = () => tell({ secret: secretFor(code), facts: device.facts(), window: windowAtStart });
socket.onclose = ({ code: why, reason }) => {
  if (why !== REFUSED) return reconnect();
  lost = true;
  showFault(reason, () => location.reload());
};
let answered = 0;
socket.onmessage = async ({ data }) => {
  heard = performance.now();
  if (heard - answered > 1000) {
    answered = heard;
    tell({}); // a hidden page's timers are slowed, so our sign of life answers the host's
  }
  if (data instanceof ArrayBuffer) {
    waiting.push(new Uint8Array(data));
    return draw();
  }
  const { ask, id } = JSON.parse(data);
  const done = ask && (await device.obey(ask[0], ...ask.slice(1)));
  if (id) tell({ answer: id, done });
};
// Time in which this page was itself held up is not the host's silence.
let checked = performance.now();
setInterval(() => {
  const now = performance.now();
  heard += Math.max(0, now - checked - 600);
  checked = now;
  if (now - heard > SILENCE) reconnect();
}, 500);

advance(0.3, "Joining the table");
watchGraphics(reconnect);
startFlutter(drawn, (toFlutter) => {
  deliver = toFlutter;
  draw();
  if (JSON.stringify(windowNow()) !== JSON.stringify(windowAtStart)) tell({ window: windowNow() });
  requestAnimationFrame(() => (loading.hidden = !lost));
}, send).catch((fault) => showFault(`The table could not be shown. ${fault}`, () => location.reload()));
