// The umpire's countdown. The page counts, so the host draws nothing as the seconds pass.
const LINGERS = 15; // seconds for which it says that time is up

let face;
let tick;

export function countdown(seconds) {
  clearTimeout(tick);
  face ??= document.body.appendChild(Object.assign(document.createElement("div"), { id: "countdown" }));
  face.setAttribute("role", "timer");
  const ends = Date.now() + (seconds ?? -LINGERS) * 1000;
  function show() {
    const left = Math.ceil((ends - Date.now()) / 1000);
    face.hidden = left <= -LINGERS;
    face.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time";
    face.classList.toggle("late", left <= 10);
    face.classList.toggle("big", location.hash === "#/big-screen");
    if (!face.hidden) tick = setTimeout(show, 250);
  }
  show();
}
