// Bundles one script: node bundle.js SOURCE TARGET CONSTANTS_AS_JSON

import { build } from "esbuild";

const [source, outfile, constants] = process.argv.slice(2);
const entries = Object.entries(JSON.parse(constants));
await build({
  entryPoints: [source],
  outfile,
  bundle: true,
  minify: true,
  // A service worker is no module in every browser.
  format: source.endsWith("service-worker.js") ? "iife" : "esm",
  target: ["chrome112", "firefox121", "safari17"],
  define: Object.fromEntries(entries.map(([name, value]) => [name, JSON.stringify(value)])),
  logLevel: "error",
});
