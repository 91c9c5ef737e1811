// Starts Flet's Flutter client, for the app or for a live table, behind the loading page.
import "./flutter.js";

export const build = JSON.parse(document.getElementById("build").textContent);
export const loading = document.getElementById("loading");
const base = document.baseURI;

export function advance(share, words) {
  loading.querySelector("progress").value += share;
  if (words && loading.querySelector("button").hidden) loading.querySelector("p").textContent = words;
}

export function showFault(words, tryAgain) {
  console.error(words);
  loading.hidden = false;
  loading.querySelector("progress").hidden = true;
  loading.querySelector("p").textContent = words;
  Object.assign(loading.querySelector("button"), { hidden: false, onclick: tryAgain });
}

export const windowNow = () => ({
  width: innerWidth,
  height: innerHeight,
  platform_brightness: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
});

// Flutter's own test for its WebAssembly renderer, made here so that only one renderer is cached.
const wasmGC = WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]));
const blink = navigator.vendor === "Google Inc." && "ImageDecoder" in window && "v8BreakIterator" in Intl;
export const renderer = blink && wasmGC && document.createElement("canvas").getContext("webgl2") ? "skwasm" : "canvaskit";

// WebKit brings a Flutter page back from its cache unable to draw.
addEventListener("pageshow", (event) => {
  if (event.persisted && navigator.vendor.startsWith("Apple")) location.reload();
});

// Once Python has `drawn`, `join` is given the way to hand Flutter a frame.
export function startFlutter(drawn, join, toPython) {
  // What Flet's client expects of its page.
  globalThis.flet = {
    pyodide: true, noCdn: true, multiView: false, routeUrlStrategy: "hash",
    entrypointBaseUrl: base, assetBase: base, webRenderer: renderer, webSocketEndpoint: "/ws",
  };
  let send;
  globalThis.jsConnect = async (_app, _args, onMessage) => {
    advance(0.15);
    await drawn;
    // The first thing that Flutter sends is its greeting, which has been answered already.
    send = () => {
      send = toPython;
      queueMicrotask(() => join(onMessage));
    };
  };
  globalThis.jsSend = async (_app, frame) => send(frame);
  globalThis.jsDisconnect = async () => {};

  const config = {
    renderer, canvasKitVariant: "full", entrypointBaseUrl: base, assetBase: base,
    canvasKitBaseUrl: `${base}canvaskit/`,
    // Flutter asks again without end for a font that it cannot get. The "?" makes every name this file.
    fontFallbackBaseUrl: "assets/fonts/fallback.woff2?",
  };
  _flutter.buildConfig = build.flutter;
  return _flutter.loader
    .load({
      config,
      onEntrypointLoaded: async (initializer) => {
        advance(0.2);
        await (await initializer.initializeEngine(config)).runApp();
      },
    });
}
