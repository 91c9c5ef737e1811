// A laptop's keys: Enter for the primary key, Escape for Back, and Ctrl+Z for Undo.
export function hearKeys(tell) {
  // After Tab, Enter belongs to whatever has the focus.
  let tabbing = false;
  addEventListener("pointerdown", () => (tabbing = false), true);

  function meaning(event) {
    const typingIn = event.target.closest?.("input, textarea");
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (typingIn || event.altKey) return null;
      return key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : null;
    }
    if (key === "escape") return key;
    // On a phone, that key only puts the keyboard away.
    const isSend = typingIn ? typingIn.tagName === "INPUT" && matchMedia("(pointer: fine)").matches : !tabbing;
    if (key !== "enter" || !isSend || event.repeat) return null;
    return typingIn ? "enter in a field" : key;
  }

  addEventListener("keydown", (event) => {
    tabbing ||= event.key === "Tab";
    const key = event.key && !event.isComposing && !document.querySelector(".cover:not([hidden])") && meaning(event);
    if (!key) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tell({ key });
  }, true);
}
