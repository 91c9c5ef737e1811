// A phone at a live table: Flutter here, and Python on the host.
import { countdown } from "./countdown.js";
import { connectDevice } from "./device.js";
import { advance, loading, showFault, startFlutter, windowNow } from "./flutter-client.js";
import { makeLine } from "./line.js";
import { likelyCause, NO_STORAGE, offerAddresses } from "./line-faults.js";
import { watchGraphics } from "./recovery.js";
import { askShelf } from "./shelf.js";
import { APP, secretFor } from "./tables.js";

const BLINK = 400; // milliseconds for which a dropped line is not worth a cover
const PICKED_FILE = 255;
const code = location.pathname.split("/").at(-1);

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
  line.send(bytes);
}

function tell(news) {
  if (!(news instanceof ArrayBuffer)) line.send(JSON.stringify(news));
  else if (news.byteLength > 1.9e6) tell({ file: null });
  else send([PICKED_FILE], new Uint8Array(news));
}

let shown;
const drawn = new Promise((resolve) => (shown = resolve));
const device = connectDevice(tell, {
  shown,
  countdown,
  async keep_copy(copy) {
    const stored = JSON.parse(await askShelf(JSON.stringify(["write", { "app/inbox": JSON.stringify(copy) }, {}])));
    if (stored.value) location.assign(new URL("#/import", APP));
    return Boolean(stored.value);
  },
});

// The cover takes every tap, and leaves the screen under it as it was.
let isUp = false;
let covering;
function cover() {
  offerAddresses();
  loading.hidden = loading.querySelector("progress").hidden = false;
  loading.querySelector("button").hidden = true;
  if (deliver) loading.querySelector("progress").removeAttribute("value");
  loading.querySelector("p").textContent = deliver ? "Reconnecting. Nothing is lost." : "Joining the table";
}

function stop(words, addresses) {
  isUp = false;
  clearTimeout(covering);
  showFault(words, join);
  offerAddresses(addresses);
}

let secret;
let wasShown = false;
let mustReload = false;
drawn.then(() => (wasShown = true));
const windowAtStart = windowNow();
const line = makeLine({
  hello: () => ({ secret, facts: device.facts(), window: windowAtStart }),
  opened() {
    if (mustReload) return location.reload();
    isUp = true;
    clearTimeout(covering);
    if (deliver) loading.hidden = true;
  },
  async message(message) {
    if (message instanceof Uint8Array) {
      waiting.push(message);
      return draw();
    }
    const done = await device.obey(message.ask[0], ...message.ask.slice(1));
    if (message.id) tell({ answer: message.id, done });
  },
  dropped() {
    if (isUp) covering = setTimeout(cover, BLINK);
    isUp = false;
  },
  refused: stop,
  failed: (ways) => stop(likelyCause(ways), ways?.addresses),
  // The seat is in this browser and the rest on the host, so a reload loses only the scrolling.
  forgotten() {
    if (wasShown) return location.reload();
    clearTimeout(covering);
    showFault("The host could not show this table.", () => location.reload());
  },
});

function join() {
  try {
    secret = secretFor(code);
  } catch {
    return stop(NO_STORAGE);
  }
  cover();
  line.open();
}

advance(0.3);
join();
// Flutter cannot draw again, but a reload with no host would leave only the browser's error page.
watchGraphics(() => {
  mustReload = true;
  if (line.isOpen()) location.reload();
});
startFlutter(drawn, (toFlutter) => {
  deliver = toFlutter;
  draw();
  if (JSON.stringify(windowNow()) !== JSON.stringify(windowAtStart)) tell({ window: windowNow() });
  requestAnimationFrame(() => (loading.hidden = isUp));
}, send).catch((fault) => showFault(`The table could not be shown. ${fault}`, () => location.reload()));
