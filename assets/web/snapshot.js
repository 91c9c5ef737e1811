// The saved interpreter, in Cache Storage. Any fault here only means a slow start.
const CACHE = `matrix-companion ${new URL("./", import.meta.url).pathname} snapshot`;
const address = (name) => new URL(`snapshot-${name}`, import.meta.url).href;

// Damaged memory could hang or roll wrong instead of failing, so every word of it is summed.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  for (let i = 0; i < words.length; i++) sum = Math.imul(sum ^ words[i], 16777619);
  return String(sum);
}

export async function readSnapshot(name) {
  try {
    const response = await (await caches.open(CACHE)).match(address(name));
    const bytes = new Uint8Array(await response.arrayBuffer());
    return checksum(bytes) === response.headers.get("checksum") ? bytes : null;
  } catch {
    return null;
  }
}

export async function keepSnapshot(name, bytes) {
  try {
    await caches.delete(CACHE);
    const response = new Response(bytes, { headers: { checksum: checksum(bytes) } });
    await (await caches.open(CACHE)).put(address(name), response);
    return true;
  } catch {
    return false;
  }
}

export const dropSnapshot = () => caches.delete(CACHE).catch(() => {});
