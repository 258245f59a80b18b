// The wasm and the languages, wherever the build has put them.

/**
 * A `<data>` element gives an asset's address: a file beside the site, or gzipped bytes within the
 * one file. Trunk writes none, and leaves each file at its own path.
 * @param {string} path
 * @returns {Promise<Response>}
 */
export async function fetchAsset(path) {
  const address = document.getElementById(path)?.getAttribute("value") ?? path;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${path} could not be fetched (${response.status}).`);
  if (!address.startsWith("data:")) return response;
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), { headers: response.headers });
}

/** @param {string} path */
export async function fetchText(path) {
  return (await fetchAsset(path)).text();
}
