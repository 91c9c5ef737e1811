// Flutter scales its text by the root's font size, so that is made to follow the system's.
import { ios } from "./apple.js";

const IOS_USUAL = 17; // pixels
const IOS_LARGEST = 2; // iOS goes past three times, and the screens are laid out for twice

export function followTextSize(changed) {
  const probe = document.getElementById("text-size");
  probe.classList.toggle("ios", ios);
  function follow() {
    const size = parseFloat(getComputedStyle(probe).fontSize);
    const root = ios ? 16 * Math.min(size / IOS_USUAL, IOS_LARGEST) : size;
    document.documentElement.style.fontSize = `${Math.max(root, 16)}px`; // or keys shrink below a finger
  }
  follow();
  new ResizeObserver(() => {
    follow();
    changed();
  }).observe(probe);
}
