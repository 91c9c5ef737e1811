// Runs the app's Python. Importing takes seconds, so the interpreter's memory is saved once the
// imports are done, and later launches restore it.
import { compileAhead } from "./compiling.js";
import { askShelf } from "./shelf.js";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

let flet;
const page = {
  askShelf,
  ask: (request) => postMessage({ ask: JSON.parse(request) }),
  askAndWait: (request) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      postMessage({ ask: JSON.parse(request) }, [port2]);
    }),
};
const progress = (share, words) => postMessage({ progress: share, words });

const IMPORT = `
import functools, gc, sys, zipimport
# zipimport compiles each module twice, once only to learn its file name.
zipimport._get_module_code = functools.lru_cache(8)(zipimport._get_module_code)
sys.path.insert(0, "/app.zip")
import companion.launch.preload
gc.collect()
gc.freeze()  # or every collection would walk all the imported code, in the middle of a tap
`;

// Held for as long as this worker lives, so that the page can tell when it does not.
const holdLock = () =>
  new Promise((held) => {
    const name = `matrix-companion worker ${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => held(name))).catch(() => held(null));
  }).catch(() => null);

async function start(build) {
  const lock = holdLock();
  const app = fetch(build.app).then((response) => {
    if (!response.ok) throw new Error(`${build.app} could not be loaded (${response.status}).`);
    return response.arrayBuffer();
  });
  askShelf(JSON.stringify(["keys", "app/"])); // opens the database while Python starts
  const canKeep = build.way !== "plain" && "caches" in self;
  const saved = canKeep && build.way === "restore" ? readSnapshot(build.snapshot) : null;
  // Not on a first visit, when asking for the file twice could download it twice.
  if (build.cached) compileAhead(`${build.pyodide}/pyodide.asm.wasm`);
  const { loadPyodide } = await import(`./${build.pyodide}/pyodide.mjs`);

  // Files are not part of a snapshot, so every interpreter is given the app's.
  async function interpreter(options) {
    const python = await loadPyodide({ lockFileContents: build.lock, ...options });
    python.FS.writeFile("/app.zip", new Uint8Array(await app));
    return python;
  }

  async function importApp(options) {
    progress(0.05, "Fetching the rules");
    const python = await interpreter(options);
    progress(0.25, "Setting out the table. Only the first start is slow.");
    python.runPython(IMPORT);
    progress(0.2);
    return python;
  }

  // Pyodide restores into memory of its usual size, which the app has outgrown.
  const restore = (bytes) =>
    interpreter({
      _loadSnapshot: bytes,
      async createPyodideModule(settings) {
        const module = await (await import(`./${build.pyodide}/pyodide.asm.mjs`)).default(settings);
        if (bytes.length > module.HEAP8.length) module.growMemory(bytes.length);
        return module;
      },
    });

  let snapshot = await saved;
  const made = canKeep && !snapshot;
  retry = made ? "plain" : snapshot && "remake";
  if (made) snapshot = (await importApp({ _makeSnapshot: true })).makeMemorySnapshot();
  // The interpreter that made a snapshot cannot reach IndexedDB, so the app runs in a restored one.
  const python = await (snapshot ? restore(snapshot) : importApp());
  progress(made ? 0.1 : 0.5, "Nearly there");

  flet = python.pyimport("flet_js");
  flet.documentUrl = location.href;
  page.facts = JSON.stringify({ ...build.facts, build: build.snapshot });
  const greeting = python.pyimport("companion.launch.web").run_in_browser(page);
  await flet.start_connection((bytes) => {
    const frame = bytes.toJs();
    bytes.destroy();
    postMessage(frame, [frame.buffer]);
  });
  flet.send(greeting.toJs());
  retry = null;
  python._api.on_fatal = (error) => postMessage({ died: String(error) });
  postMessage({ started: true, lock: await lock });
  postMessage({ snapshot: made ? await keepSnapshot(build.snapshot, snapshot) : Boolean(snapshot) });
}

let retry; // the way to try next if this one fails

self.onmessage = async ({ data }) => {
  if (data instanceof Uint8Array) return flet.send(data);
  if (typeof data === "string" || data instanceof ArrayBuffer) return page.hear(data);
  if (data.ping) return postMessage({ pong: true });
  try {
    await start(data);
  } catch (error) {
    if (retry) await dropSnapshot();
    console.warn(error);
    postMessage({ failed: String(error.message ?? error).trim().split("\n").pop(), retry });
  }
};
