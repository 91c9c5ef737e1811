// Files and text on their way into or out of the page. Each way out answers whether it happened.
import { iosHomeScreen } from "./apple.js";
import { pngOf, scaledDown } from "./pictures.js";

const isBlink = navigator.vendor === "Google Inc.";

function showCover(closed = () => {}) {
  const cover = document.body.appendChild(Object.assign(document.createElement("div"), { className: "cover" }));
  function close() {
    cover.remove();
    closed();
  }
  addEventListener("hashchange", close, { once: true });
  return { close, add: (tag, textContent) => cover.appendChild(Object.assign(document.createElement(tag), { textContent })) };
}

async function outcomeOf(act) {
  try {
    await act();
    return "done";
  } catch (error) {
    return error.name === "AbortError" ? "cancelled" : "refused";
  }
}

// An iPhone shares and copies only from a tap on the page itself, so a refusal asks for one.
async function withTap(label, act) {
  let outcome = await outcomeOf(act);
  if (outcome === "refused") {
    await new Promise((closed) => {
      const { add, close } = showCover(() => closed(null));
      const words = add("p", "One more tap, and it is done.");
      add("button", label).onclick = async () => {
        outcome = await outcomeOf(act);
        if (outcome === "refused") words.textContent = "This browser refuses. Try another way.";
        else close();
      };
      add("button", "Cancel").onclick = close;
    });
  }
  return outcome === "done";
}

// A browser never says what became of a download, so one that has begun counts.
function saveByLink(name, type, text) {
  if (iosHomeScreen) return false; // where the link does nothing
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (isBlink && !isSecureContext && !/\.(txt|json|csv|png)$/.test(name)) explainTheHold(name, text);
  return true;
}

// Over plain HTTP, Chrome lets only a few kinds of file through unasked.
function explainTheHold(name, text) {
  const { add, close } = showCover();
  add("p", `Chrome holds back ${name}, since this address is not HTTPS. It is not saved until you choose Keep in Chrome's downloads.`);
  add("p", name.endsWith(".html") ? "Or save it as text, and take .txt off its name to open it." : "Or save it as text, which this app reads just as well.");
  add("button", "Save it as text").onclick = () => {
    saveByLink(`${name}.txt`, "text/plain", text);
    close();
  };
  add("button", "Close").onclick = close;
}

const blinkRefuses = (file) => isBlink && file.name.endsWith(".json");

function share(name, type, text) {
  if (!name) return withTap("Share", () => navigator.share({ text }));
  // Android shares only some kinds of file, and JSON is not one.
  const files = [new File([text], name, { type }), new File([text], `${name}.txt`, { type: "text/plain" })];
  const file = files.find((f) => navigator.canShare?.({ files: [f] }) && !blinkRefuses(f));
  return file ? withTap("Share", () => navigator.share({ files: [file] })) : saveByLink(name, type, text);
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
function pickFile(most, tell, storedAs = 0) {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker")); // Safari ignores one that is not in the page
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    try {
      tell(file.size > most ? { file: null } : await (storedAs ? await scaledDown(file, storedAs) : file).arrayBuffer());
    } catch {
      const { add, close } = showCover();
      add("p", "That file could not be read. If it is in the cloud, save it to this device first.");
      add("button", "Close").onclick = close;
    }
  };
  picker.accept = storedAs ? "image/*" : "";
  picker.value = "";
  picker.showPicker(); // unlike click(), it throws when it wants a tap
}

export const fileOrders = (tell) => ({
  download: iosHomeScreen ? share : saveByLink,
  copy: (text) => withTap("Copy", () => (navigator.clipboard ? navigator.clipboard.writeText(text) : copyBySelection(text))),
  share,
  pick: (most) => withTap("Choose a file", () => pickFile(most, tell)),
  pick_picture: (most, storedAs) => withTap("Choose a picture", () => pickFile(most, tell, storedAs)),
  save_picture: async (name, svg) => (iosHomeScreen ? share : saveByLink)(`${name}.png`, "image/png", await pngOf(svg)),
  async share_picture(name, svg, text) {
    const files = [new File([await pngOf(svg)], `${name}.png`, { type: "image/png" })];
    return withTap("Share", () => navigator.share(navigator.canShare?.({ files }) ? { files, text } : { text }));
  },
  async notices() {
    const sheet = showCover();
    sheet.add("button", "Close").onclick = sheet.close;
    sheet.add("pre", await (await fetch("notices.txt")).text()).tabIndex = 0;
  },
});
