// Stands in for the `debug` package, which cannot be bundled as an ES module, and would print a proxy's password.

/** @returns {() => void} */
export default () => () => {};
