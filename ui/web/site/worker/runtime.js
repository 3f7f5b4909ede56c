// Fetches the site's own files.

/** @param {string} name A file of Python, the networks or their runtime. */
export function runtimeUrl(name) {
  return new URL(RUNTIME_FOLDER + name, import.meta.url).href;
}

/** @param {string} url */
export async function fetchBytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} is missing`);
  return response.arrayBuffer();
}
