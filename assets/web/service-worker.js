// Serves the app from a cache. A new build is fetched whole beside the old one, which stays in
// use, even across restarts, until the player chooses to update.
const BUILD = BUILD_LISTING;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `matrix-companion ${new URL(SCOPE).pathname} `;
const cacheOf = (build) => `${PREFIX}build ${build}`;
const FILES = { ...BUILD.files, ...BUILD.renderers[new URL(location.href).searchParams.get("renderer")] };
const WHOLE = "whole"; // put into a build's cache last of all

async function chosen() {
  return (await caches.match("chosen", { cacheName: `${PREFIX}choice` }))?.text();
}

const isWhole = async (build) => Boolean(await caches.match(WHOLE, { cacheName: cacheOf(build) }));

async function choose(build) {
  await (await caches.open(`${PREFIX}choice`)).put("chosen", new Response(build));
}

async function dropOldBuilds() {
  const kept = [cacheOf(BUILD.id), cacheOf(await chosen())];
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheOf("")) && !kept.includes(name)) await caches.delete(name);
  }
}

async function intact(response, digest) {
  if (!response?.ok) return null;
  const body = await response.arrayBuffer();
  const found = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
  // Made afresh, because a redirected response cannot answer a navigation.
  const headers = [...response.headers].filter(([name]) => ["content-type", "etag"].includes(name));
  return found === digest ? new Response(body, { headers }) : null;
}

async function fetchBuild() {
  const cache = await caches.open(cacheOf(BUILD.id));
  const old = { cacheName: cacheOf(await chosen()) };
  for (const [path, digest] of Object.entries(FILES)) {
    if (await cache.match(path)) continue;
    const response =
      (await intact(await caches.match(path, old), digest)) ??
      (await intact(await fetch(path, { cache: "force-cache" }), digest)) ??
      (await intact(await fetch(path, { cache: "reload" }), digest));
    if (!response) throw new Error(`${path} is not the file of build ${BUILD.id}`);
    await cache.put(path, response);
  }
  await cache.put(WHOLE, new Response());
}

worker.addEventListener("install", (event) => event.waitUntil(fetchBuild().then(() => worker.skipWaiting())));

async function settle() {
  if (!(await isWhole(await chosen())) && (await isWhole(BUILD.id))) await choose(BUILD.id);
  await dropOldBuilds();
}

worker.addEventListener("activate", (event) => event.waitUntil(settle().then(() => worker.clients.claim())));

async function answer({ check, adopt }) {
  await fetchBuild().catch(() => {}); // mends a cache that the browser has emptied
  const newest = (await isWhole(BUILD.id)) ? BUILD.id : null;
  // A page that already runs the newest build has nothing left to choose.
  if (newest && (adopt || check === newest)) await choose(newest);
  if (!worker.registration.installing && !worker.registration.waiting) await settle();
  return { newest, cached: await isWhole(await chosen()) };
}

worker.addEventListener("message", (event) => event.waitUntil(answer(event.data).then((a) => event.ports[0].postMessage(a))));

// Chromium reuses what it has compiled of WebAssembly only for a file from its own HTTP cache.
// That cache may have lost the file, or hold another build's.
async function browsersCopy(request, ours) {
  const tag = ours.headers.get("ETag");
  const copy = tag && (await fetch(request, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null));
  return copy?.ok && copy.headers.get("ETag") === tag ? copy : ours;
}

async function serve(request) {
  const path = request.url.split(/[?#]/)[0].slice(SCOPE.length) || "index.html";
  try {
    const cached = await caches.match(path, { cacheName: cacheOf(await chosen()) });
    if (cached) return path.endsWith(".wasm") ? browsersCopy(request, cached) : cached;
  } catch {
    // Storage that fails must not take the network down with it.
  }
  return fetch(request);
}

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const atTable = /^table([/?#]|$)/.test(url.slice(SCOPE.length)); // whose pages are the host's
  if (method === "GET" && url.startsWith(SCOPE) && !atTable) event.respondWith(serve(event.request));
});
