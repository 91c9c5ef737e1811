// Files and text on their way into or out of the page.
function download(name, type, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function showCover() {
  const cover = document.body.appendChild(Object.assign(document.createElement("div"), { className: "cover" }));
  const close = () => cover.remove();
  addEventListener("hashchange", close, { once: true });
  return { close, add: (tag, textContent) => cover.appendChild(Object.assign(document.createElement(tag), { textContent })) };
}

// An iPhone shares and copies only from a tap on the page itself, so a refusal asks for one.
async function withTap(label, act) {
  try {
    return await act();
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  const { add, close } = showCover();
  const words = add("p", "One more tap, and it is done.");
  add("button", label).onclick = () =>
    act().then(close, () => (words.textContent = "This browser refuses. Try another way."));
  add("button", "Cancel").onclick = close;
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
function pickFile(most, tell) {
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

const blinkRefuses = (file) => navigator.vendor === "Google Inc." && file.name.endsWith(".json");

export const fileOrders = (tell) => ({
  download,
  copy: (text) => withTap("Copy", async () => (navigator.clipboard ? navigator.clipboard.writeText(text) : copyBySelection(text))),
  share(name, type, text) {
    // Android shares only some kinds of file, and JSON is not one.
    const files = [new File([text], name, { type }), new File([text], `${name}.txt`, { type: "text/plain" })];
    const file = files.find((f) => navigator.canShare?.({ files: [f] }) && !blinkRefuses(f));
    if (!name) return withTap("Share", () => navigator.share({ text }));
    return file ? withTap("Share", () => navigator.share({ files: [file] })) : download(name, type, text);
  },
  pick: (most) => withTap("Choose a file", async () => pickFile(most, tell)),
  async notices() {
    const sheet = showCover();
    sheet.add("button", "Close").onclick = sheet.close;
    sheet.add("pre", await (await fetch("notices.txt")).text()).tabIndex = 0;
  },
});
