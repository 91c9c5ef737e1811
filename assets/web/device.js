// What only the page can do for Python: history, the screen, and knowing the device.
import { ios, iosHomeScreen } from "./apple.js";
import { fileOrders } from "./files.js";
import { hearKeys } from "./keys.js";
import { takeUpdate } from "./offline.js";
import { tableOrders } from "./tables.js";
import { followTextSize } from "./text-size.js";

const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

// Spreadsheets part columns by commas only where the decimal mark is a point, and not in Switzerland.
function csvSeparator() {
  const decimalPoint = (0.5).toLocaleString().includes(".");
  return decimalPoint && !/-(CH|LI)\b/i.test(navigator.language) ? "," : ";";
}

export function connectDevice(tell, more = {}) {
  const route = () => location.hash.slice(1) || "/";
  const otherTabs = new BroadcastChannel("matrix-companion");
  otherTabs.onmessage = () => document.hidden || tell({ stale: true });

  // The history only mirrors Python's list of paths. Flutter never hears of it, which would cost a
  // rebuild a step.
  const { pushState, replaceState, go } = History.prototype;
  History.prototype.pushState = History.prototype.replaceState = History.prototype.go = () => {};
  const paths = () => history.state?.trail ?? [route()];
  replaceState.call(history, { trail: paths() }, "");
  let stepping = Promise.resolve();
  let arrived;
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    if (arrived) arrived();
    else tell({ paths: paths(), typed: !history.state?.trail });
  }, true);

  async function navigate(trail, steps) {
    if (steps < 0) {
      await new Promise((resolve) => {
        arrived = resolve;
        setTimeout(resolve, 500);
        go.call(history, steps);
      });
      arrived = null;
    }
    (steps > 0 ? pushState : replaceState).call(history, { trail }, "", `${location.pathname}#${trail.at(-1)}`);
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
  // Safari grants the first lock only during a tap, so one that was refused is asked for again.
  addEventListener("pointerup", async () => {
    const held = await lock;
    if (awake && (!held || held.released)) holdScreen();
  }, true);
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
  let fullHeight = innerHeight;
  function reshaped() {
    const typing = document.activeElement?.matches("input, textarea");
    if (!typing || visualViewport.height > fullHeight) fullHeight = Math.max(innerHeight, visualViewport.height);
    tell({ ...shape(), keyboard: Boolean(typing) && visualViewport.height < 0.8 * fullHeight });
  }
  addEventListener("resize", reshaped);
  visualViewport.addEventListener("resize", reshaped);
  followTextSize(reshaped);
  hearKeys(tell);

  // Flutter puts in a viewport of its own, under which the safe areas cannot be measured.
  new MutationObserver(() => {
    const viewport = document.querySelector("meta[name=viewport]");
    const content = viewport?.getAttribute("content");
    if (viewport && !content.includes("viewport-fit")) viewport.setAttribute("content", `${content}, viewport-fit=cover`);
  }).observe(document.head, { childList: true });

  const orders = {
    navigate: (to, how) => (stepping = stepping.then(() => navigate(to, how)).catch(console.warn)),
    stored: () => otherTabs.postMessage("stored"),
    vibrate: () => navigator.vibrate?.(25),
    stay_awake(wanted) {
      awake = wanted;
      holdScreen();
    },
    theme(name) {
      const root = document.documentElement;
      root.dataset.theme = name;
      const paper = getComputedStyle(root).getPropertyValue("--paper");
      for (const bar of document.querySelectorAll("meta[name=theme-color]")) bar.setAttribute("content", paper);
    },
    async persist() {
      tell({ persistent: (await navigator.storage?.persist?.().catch(() => false)) ? "granted" : "refused" });
    },
    install() {
      installPrompt?.prompt();
      tell({ can_install: false });
    },
    update: takeUpdate,
    ...fileOrders(tell),
    ...tableOrders(tell),
    ...more,
  };

  return {
    // True unless it failed, or says that it did not happen.
    async obey(order, ...args) {
      try {
        return (await orders[order](...args)) !== false;
      } catch (error) {
        console.warn(`The device refused to ${order}`, error);
        return false;
      }
    },
    facts: () => ({
      ...shape(),
      paths: paths(),
      can_share: "share" in navigator,
      can_vibrate: Boolean(navigator.vibrate),
      can_stay_awake: Boolean(navigator.wakeLock),
      iphone_tab: ios && !iosHomeScreen,
      csv_separator: csvSeparator(),
      reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    }),
  };
}
