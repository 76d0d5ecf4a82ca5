// Completes dist/licenses.md. Vite lists the npm packages in its bundle, but sees neither the
// crates in the WebAssembly modules nor the service worker's packages.

import { appendFileSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { crates, notice } from "./notices.js";

const WORKBOX = ["core", "precaching", "routing", "strategies"];
const web = resolve(import.meta.dirname, "..");

/** @param {string} name @returns {import("./notices.js").Package} */
function npmPackage(name) {
  const folder = join(web, "node_modules", name);
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

const bundled = [
  ...WORKBOX.map((part) => npmPackage(`workbox-${part}`)),
  ...crates("wasm32-unknown-unknown", ["scorekeep-engines"]),
];
appendFileSync(join(web, "dist", "licenses.md"), bundled.map(notice).join(""));
