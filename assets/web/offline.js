// Registers the service worker, and reports whether the app will start with no network.
let worker;

const ask = (request) =>
  new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [channel.port2]);
  });

export async function keepOffline(build, renderer, snapshot, tell) {
  if (!isSecureContext) return tell({ offline: "insecure" });

  async function report(registration) {
    worker = registration.active;
    const { cached, newest } = await ask({ check: build });
    tell({ update: newest !== null && newest !== build });
    tell({ offline: !cached ? "failed" : (await snapshot) ? "ready" : "slow" });
  }

  function watch(registration) {
    const coming = registration.installing ?? registration.waiting;
    coming?.addEventListener("statechange", () => {
      if (coming.state === "activated") report(registration);
      else if (coming.state === "redundant" && !registration.active) tell({ offline: "failed" });
    });
  }

  async function register() {
    try {
      // With no network, registering may fail although the worker from last time is in place.
      const known = await navigator.serviceWorker.getRegistration();
      if (known?.active && known.scope === document.baseURI) report(known);
      const registration = await navigator.serviceWorker.register(`service-worker.js?renderer=${renderer}`);
      registration.onupdatefound = () => watch(registration);
      watch(registration);
      if (registration.active) await registration.update();
    } catch {
      if (!worker) tell({ offline: "failed" });
    }
  }

  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => document.hidden || register());
  await register();
}

export async function takeUpdate() {
  worker ??= (await navigator.serviceWorker?.getRegistration())?.active;
  if (worker) await ask({ adopt: true });
  location.reload();
}
