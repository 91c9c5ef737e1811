// The browser scales and draws pictures, which Python has no library for.
const LONGEST = 2000; // pixels

async function loaded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

// `beneath` is the address of a picture to draw first, at the same size.
async function drawn(blob, scaleFor, type, quality, beneath = "") {
  const address = URL.createObjectURL(blob);
  try {
    const image = await loaded(address);
    const scale = scaleFor(Math.max(image.width, image.height));
    const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, size.width, size.height);
    if (beneath) pen.drawImage(await loaded(beneath), 0, 0, size.width, size.height);
    pen.drawImage(image, 0, 0, size.width, size.height);
    return await new Promise((done) => canvas.toBlob(done, type, quality));
  } finally {
    URL.revokeObjectURL(address);
  }
}

// A JPEG of at most so many bytes. What is no picture comes back empty, for Python to refuse.
export async function scaledDown(file, most) {
  try {
    for (let longest = LONGEST; ; longest *= 0.8) {
      const jpeg = await drawn(file, (side) => Math.min(1, longest / side), "image/jpeg", 0.75);
      if (jpeg.size <= most) return jpeg;
    }
  } catch {
    return new Blob();
  }
}

// Safari may draw an SVG before a picture inside it has loaded, so a map's is drawn by itself.
export function pngOf(svg) {
  const map = new DOMParser().parseFromString(svg, "image/svg+xml");
  const picture = map.getElementById("picture");
  if (picture) for (const ground of [picture, map.querySelector("svg > rect")]) ground.remove();
  const rest = new Blob([new XMLSerializer().serializeToString(map)], { type: "image/svg+xml" });
  return drawn(rest, (side) => Math.min(2, (2 * LONGEST) / side), "image/png", undefined, picture?.getAttribute("href"));
}
