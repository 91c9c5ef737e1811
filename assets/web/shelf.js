// IndexedDB as texts by key: the other half of companion/store/browser_shelf.py.
// The name has no path in it, so games stay when the app moves within its site.
const DATABASE = "matrix-companion";
const STORE = "shelf";

let opened;

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await settled(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = null;
  };
  return database;
}

async function store(mode) {
  opened ??= open();
  return (await opened).transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
}

// Whatever else has got into the store is read as junk text, to be set aside like any other.
const asText = (value) => (value === undefined ? null : typeof value === "string" ? value : JSON.stringify(value));

const operations = {
  keys: async (prefix) => settled((await store("readonly")).getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),

  read: async (key) => asText(await settled((await store("readonly")).get(key))),

  // One transaction checks and writes, so a second tab cannot slip in between.
  async write(texts, expect) {
    const shelf = await store("readwrite");
    const done = new Promise((resolve, reject) => {
      shelf.transaction.oncomplete = resolve;
      shelf.transaction.onabort = () => reject(shelf.transaction.error);
    });
    done.catch(() => {});
    const checks = Object.entries(expect).map(async ([key, text]) => asText(await settled(shelf.get(key))) === text);
    if ((await Promise.all(checks)).includes(false)) return false;
    try {
      for (const [key, text] of Object.entries(texts)) text === null ? shelf.delete(key) : shelf.put(text, key);
    } catch (error) {
      shelf.transaction.abort();
      throw error;
    }
    await done;
    return true;
  },
};

async function attempt(operation, ...args) {
  try {
    return { value: await operations[operation](...args) };
  } catch (error) {
    opened = null;
    return { error: error?.name ?? "AbortError" };
  }
}

// iOS closes the connection of an app in the background, so a fault is tried again on a new one.
// That is safe for a write, which either failed whole or will fail its own check.
export async function askShelf(request) {
  const first = await attempt(...JSON.parse(request));
  return JSON.stringify(first.error ? await attempt(...JSON.parse(request)) : first);
}
