// Keeps whatever the page fetches, which is all that the baseline needs to start offline.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(serve(event.request)));

async function serve(request) {
  const cache = await caches.open("baseline");
  const kept = await cache.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone());
  return response;
}
