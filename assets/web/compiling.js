// Two waits in Pyodide's start that it has no setting for. Only its worker may call this.
export function compileAhead(address) {
  // It would begin to compile itself only once the snapshot is read and its script has loaded.
  /** @type {Promise<WebAssembly.Module>} */
  const compiled = WebAssembly.compileStreaming(fetch(address)).catch(() => null);
  const usualWay = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (sameFile, imports) => {
    const module = await compiled;
    if (!module) return usualWay(sameFile, imports);
    (await sameFile).body.cancel();
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };

  // It compiles a tiny module for each of hundreds of functions, and most are alike.
  const known = new Map();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const key = new Uint8Array(bytes).join();
      if (!known.has(key)) known.set(key, new Module(bytes));
      return known.get(key);
    },
  });
}
