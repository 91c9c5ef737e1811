// Notices that Python or the graphics have stopped, and starts the app again. The route is in the
// address and the game is stored, so a reload comes back to the same place.
const RESTARTED = "matrix-companion restarted";
const PATIENCE = 8000; // milliseconds

// The mark lasts from a restart to the player's next tap, so a fault at every start cannot loop.
function withMarks(use) {
  try {
    return use(sessionStorage);
  } catch {
    return false; // storage is forbidden
  }
}
export const wasRestarted = Boolean(withMarks((marks) => marks.getItem(RESTARTED)));
let mayRestart = !wasRestarted;
let stopped = false;

addEventListener("pointerdown", () => {
  if (stopped) return;
  mayRestart = true;
  withMarks((marks) => marks.removeItem(RESTARTED));
}, true);

// False if it is left to the player.
export function restart() {
  if (stopped) return mayRestart;
  stopped = true;
  mayRestart &&= withMarks((marks) => {
    marks.setItem(RESTARTED, "yes");
    return true;
  });
  if (!mayRestart) return false;
  // In the background, the phone would only take the memory away again.
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload(), { once: true });
  else location.reload();
  return true;
}

// Flutter's canvas need not be in the page, so it is met when it asks for its context.
export function watchGraphics(lost) {
  /** @type {any[]} */
  const canvases = [HTMLCanvasElement, globalThis.OffscreenCanvas].filter(Boolean);
  for (const { prototype } of canvases) {
    const { getContext } = prototype;
    prototype.getContext = function (...details) {
      this.addEventListener("webglcontextlost", lost);
      return getContext.apply(this, details);
    };
  }
}

export function watchWorker(worker, lock, died) {
  // A worker that is killed sends no event, but the lock that it held comes free.
  if (lock) navigator.locks.request(lock, died);

  // Plain HTTP has no locks, and a worker can hang. Silence may only be hard work, so the player decides.
  const cover = document.getElementById("silence");
  cover.querySelector("button").onclick = () => location.reload();
  let timer;
  function ping() {
    timer ??= setTimeout(() => (cover.hidden = stopped), PATIENCE);
    worker.postMessage({ ping: true });
  }
  worker.addEventListener("message", () => {
    clearTimeout(timer);
    timer = null;
    cover.hidden = true;
  });
  addEventListener("pointerup", ping, true);
  document.addEventListener("visibilitychange", () => document.hidden || ping());
}
