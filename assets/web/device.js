// What only the page can do for Python: history, files, the screen, and knowing the device.
import { takeUpdate } from "./offline.js";

const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

export function connectDevice(tell) {
  const route = () => location.hash.slice(1) || "/";
  const otherTabs = new BroadcastChannel("matrix-companion");
  otherTabs.onmessage = () => document.hidden || tell({ stale: true });

  // The page keeps the history and Flutter never hears of it, which would cost a rebuild a step.
  const { pushState, replaceState, go } = History.prototype;
  History.prototype.pushState = History.prototype.replaceState = History.prototype.go = () => {};
  const trail = () => history.state?.trail ?? [route()];
  const write = (how, routes) => how.call(history, { trail: routes.slice(-50) }, "", `${location.pathname}#${routes.at(-1)}`);
  let stepping = Promise.resolve();
  let arrived;
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    if (arrived) arrived();
    else tell({ route: route() });
  }, true);

  async function navigate(to, how) {
    const before = trail().slice(0, -1);
    const steps = how === "push" ? 0 : [...before].reverse().indexOf(to) + 1;
    if (!steps) return how === "push" ? write(pushState, [...trail(), to]) : write(replaceState, [...before, to]);
    await new Promise((resolve) => {
      arrived = resolve;
      setTimeout(resolve, 500);
      go.call(history, -steps);
    });
    arrived = null;
  }

  let last = { timeStamp: -Infinity };
  addEventListener("pointerdown", (event) => {
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    const double = near && event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
    if (double !== Boolean(last.double)) tell({ double_tap: double });
    last = { timeStamp: event.timeStamp, clientX: event.clientX, clientY: event.clientY, double };
  }, true);

  // The browser takes the wake lock away whenever the page is hidden.
  let awake = false;
  let lock;
  async function holdScreen() {
    const held = lock;
    lock = awake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
    (await held)?.release().catch(() => {});
  }
  document.addEventListener("visibilitychange", () => {
    holdScreen();
    if (!document.hidden) tell({ stale: true });
  });

  let installPrompt;
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
    tell({ can_install: true });
  });

  function shape() {
    const probe = getComputedStyle(document.getElementById("safe-area"));
    return {
      insets: ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(probe[`padding${side}`]) || 0),
      text_scale: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    };
  }
  addEventListener("resize", () => tell(shape()));

  // Flutter puts in a viewport of its own, under which the safe areas cannot be measured.
  new MutationObserver(() => {
    const viewport = document.querySelector("meta[name=viewport]");
    if (viewport && !viewport.content.includes("viewport-fit")) viewport.content += ", viewport-fit=cover";
  }).observe(document.head, { childList: true });

  function download(name, type, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  // An iPhone shares and copies only from a tap on the page itself, so a refusal asks for one.
  async function withTap(label, act) {
    try {
      return await act();
    } catch (error) {
      if (error.name === "AbortError") return;
    }
    const cover = Object.assign(document.createElement("div"), { className: "cover" });
    const add = (tag, textContent) => cover.appendChild(Object.assign(document.createElement(tag), { textContent }));
    const words = add("p", "One more tap, and it is done.");
    add("button", label).onclick = () =>
      act().then(() => cover.remove(), () => (words.textContent = "This browser refuses. Try another way."));
    add("button", "Cancel").onclick = () => cover.remove();
    document.body.append(cover);
  }

  // Plain HTTP has no clipboard API.
  function copyBySelection(value) {
    const area = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (!copied) throw new Error("Copying was refused");
  }

  // Any file is offered, since mail and editors change extensions.
  function pickFile(most) {
    if (navigator.userActivation?.isActive === false) throw new Error("A picker needs a tap");
    picker.onchange = () => {
      const [file] = picker.files;
      if (!file) return;
      if (file.size > most) return tell({ file: null });
      const reader = new FileReader();
      reader.onload = () => tell({ file: reader.result.split("base64,")[1] ?? "" });
      reader.readAsDataURL(file);
    };
    picker.value = "";
    picker.click();
  }
  const picker = Object.assign(document.createElement("input"), { type: "file" });

  const orders = {
    navigate: (to, how) => (stepping = stepping.then(() => navigate(to, how)).catch(console.warn)),
    stored: () => otherTabs.postMessage("stored"),
    vibrate: () => navigator.vibrate?.(25),
    stay_awake(wanted) {
      awake = wanted;
      holdScreen();
    },
    async persist() {
      tell({ persistent: (await navigator.storage?.persist?.().catch(() => false)) ? "granted" : "refused" });
    },
    install() {
      installPrompt?.prompt();
      tell({ can_install: false });
    },
    update: takeUpdate,
    download,
    copy: (text) => withTap("Copy", async () => (navigator.clipboard ? navigator.clipboard.writeText(text) : copyBySelection(text))),
    share(name, type, text) {
      // Android shares only some kinds of file, and JSON is not one.
      const files = [new File([text], name, { type }), new File([text], `${name}.txt`, { type: "text/plain" })];
      const file = files.find((f) => navigator.canShare?.({ files: [f] }) && !blinkRefuses(f));
      if (!name) return withTap("Share", () => navigator.share({ text }));
      return file ? withTap("Share", () => navigator.share({ files: [file] })) : download(name, type, text);
    },
    pick: (most) => withTap("Choose a file", async () => pickFile(most)),
    open: (path) => location.assign(path),
  };
  const blinkRefuses = (file) => navigator.vendor === "Google Inc." && file.name.endsWith(".json");

  return {
    async obey(order, ...args) {
      try {
        await orders[order](...args);
      } catch (error) {
        console.warn(`The device refused to ${order}`, error);
      }
    },
    facts: () => ({
      ...shape(),
      route: route(),
      can_share: "share" in navigator,
      iphone_tab: navigator.standalone === false,
      reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    }),
  };
}
