// The line to the host, from socket to socket. Each end counts what it hears and says so in its
// signs of life. A new socket carries on from those counts, so nothing is lost or done twice.
const SILENCE = 4500; // milliseconds; the host speaks every 1,500
const OPENING = 20000; // for the host to read a long game
const PAUSES = [250, 500, 1000, 2000]; // between sockets that do not open, after which we stop
const [REFUSED, FORGOTTEN, LEFT] = [4000, 4001, 4002];

const address = `${location.origin.replace(/^http/, "ws")}${location.pathname}/socket`;

// What the host knows of why a socket fails, or null if it does not answer.
const askHost = () =>
  fetch(`${location.pathname}/ways`, { signal: AbortSignal.timeout(3000) })
    .then((answer) => (answer.ok ? answer.json() : null))
    .catch(() => null);

// `on` has hello(), message(data), opened(), dropped(), refused(reason), failed(ways) and forgotten().
export function makeLine(on) {
  const page = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const kept = []; // until the host has heard them
  let heard = 0;
  let said = 0; // before the first of those
  let socket;
  let stalls = 0;
  let hurry = () => {};

  const isOpen = () => socket?.readyState === WebSocket.OPEN;

  // Gives how the socket ended, and whether the host spoke on it.
  const useSocket = () => new Promise((resolve) => {
    const mine = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
    let messages = 0;
    let checked = performance.now();
    let deadline = checked + SILENCE;
    let answered = 0;
    function end({ code = 0, reason = "" }) {
      clearInterval(watch);
      socket = mine.onopen = mine.onmessage = mine.onclose = null;
      mine.close();
      resolve({ code, reason, spoke: messages > 0 });
    }
    function beat() {
      if (!isOpen() || performance.now() - answered < 1000) return;
      answered = performance.now();
      mine.send(JSON.stringify({ heard }));
    }
    const watch = setInterval(() => {
      const now = performance.now();
      const heldUp = Math.max(0, now - checked - 600); // which is not the host's silence
      deadline = Math.min(deadline + heldUp, Math.max(deadline, now + 2000));
      checked = now;
      if (now < deadline) return beat();
      if (messages === 1) stalls++;
      end({});
    }, 500);
    mine.onopen = () => {
      socket = mine;
      deadline = performance.now() + OPENING;
      mine.send(JSON.stringify({ ...on.hello(), page, heard, said }));
      for (const message of kept) mine.send(message);
    };
    mine.onclose = end;
    mine.onmessage = ({ data }) => {
      if (messages++) stalls = 0;
      else on.opened();
      // A large message on slow Wi-Fi looks like silence, so each try at it is given longer.
      deadline = performance.now() + SILENCE * 2 ** Math.min(stalls, 4);
      const message = data instanceof ArrayBuffer ? new Uint8Array(data) : JSON.parse(data);
      if ("heard" in message) {
        said += kept.splice(0, message.heard - said).length;
      } else {
        heard++;
        on.message(message);
      }
      beat(); // a hidden page's timers are slowed, so the host's sign of life prompts ours
    };
  });

  const pause = (milliseconds) => new Promise((done) => {
    hurry = () => done(null);
    setTimeout(done, milliseconds);
  });
  addEventListener("online", () => hurry());
  document.addEventListener("visibilitychange", () => hurry());
  addEventListener("pagehide", ({ persisted }) => persisted || socket?.close(LEFT));

  return {
    isOpen,
    send(message) {
      kept.push(message);
      if (isOpen()) socket.send(message);
    },
    // It tries until `on` is told to stop, and can then be opened again.
    async open() {
      for (let failures = 0, brief = 0; ; ) {
        const began = performance.now();
        const { code, reason, spoke } = await useSocket();
        if (code === REFUSED) return on.refused(reason);
        if (code === FORGOTTEN) return on.forgotten();
        on.dropped();
        if (spoke) {
          failures = 0;
          brief = performance.now() - began < 1000 ? brief + 1 : 0;
          if (brief > 1) await pause(1000);
          continue;
        }
        const ways = await askHost();
        // A host that is off or out of range will be back, and a pocketed phone has nobody to tell.
        const waits = (heard && !ways) || document.hidden;
        if (waits) failures = 0;
        else if (failures === PAUSES.length) return on.failed(ways);
        await pause(waits ? 1000 : PAUSES[failures++]);
      }
    },
  };
}
