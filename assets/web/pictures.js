// The browser scales and draws pictures, which Python has no library for.
const LONGEST = 2000; // pixels

async function drawn(blob, scaleFor, type, quality) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await image.decode();
    const scale = scaleFor(Math.max(image.width, image.height));
    const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, size.width, size.height);
    pen.drawImage(image, 0, 0, size.width, size.height);
    return await new Promise((done) => canvas.toBlob(done, type, quality));
  } finally {
    URL.revokeObjectURL(image.src);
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

export const pngOf = (svg) =>
  drawn(new Blob([svg], { type: "image/svg+xml" }), (side) => Math.min(2, (2 * LONGEST) / side), "image/png");
