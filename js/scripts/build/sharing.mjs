/**
 * Imports another bundle, so that the embedded binary is not shipped again.
 * @param {RegExp} filter
 * @param {string} path
 * @returns {import("esbuild").Plugin}
 */
export function sharing(filter, path) {
  return { name: "sharing", setup: (build) => build.onResolve({ filter }, () => ({ path, external: true })) };
}
