// After a tap Flutter repaints the whole screen for half a second, for a ripple that the theme
// hides. Those frames slow Python and hold up its result, so they wait for the result instead.
const LONGEST = 150; // milliseconds, for a tap that changes nothing or has much to do

const request = requestAnimationFrame;
let timer;
let waiting = []; // until Python's first screen, Flutter would only animate behind the loading page

globalThis.requestAnimationFrame = (draw) => request((time) => (waiting ? waiting.push(draw) : draw(time)));

export function pauseFrames() {
  waiting ??= [];
  timer ??= setTimeout(resumeFrames, LONGEST);
}

export function resumeFrames() {
  clearTimeout(timer);
  for (const draw of waiting ?? []) request(draw);
  waiting = timer = null;
}
