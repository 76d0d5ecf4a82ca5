// Completes dist/licenses.md. Vite lists the npm packages in its bundle, but sees neither the
// crates in the WebAssembly modules nor the service worker's packages.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */
/** @typedef {Package & { source: string | null, manifest_path: string }} Crate */

const WORKBOX = ["core", "precaching", "routing", "strategies"];
const web = resolve(import.meta.dirname, "..");

/** @param {string[]} args */
function cargo(...args) {
  const cwd = join(web, "engines");
  return execFileSync("cargo", [...args, "--locked"], { cwd, maxBuffer: Infinity }).toString();
}

/** @returns {Package[]} */
function crates() {
  const target = "wasm32-unknown-unknown";
  const modules = "--package=scorekeep-engines";
  const flatList = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const tree = cargo("tree", modules, "--target", target, ...flatList);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", target),
  );
  const own = packages.find(({ name }) => name === "scorekeep-engines");
  const others = packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
  return own ? [{ ...own, name: "scorekeep", folder: dirname(web) }, ...others] : others;
}

/** @param {string} name @returns {Package} */
function npmPackage(name) {
  const folder = join(web, "node_modules", name);
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

/** Who first had each text: most crates carry the same long Apache licence. */
const firstHolders = new Map();

/** @param {Package} bundled */
function notice({ name, version, license, folder }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.map((file) => {
    const text = readFileSync(join(folder, file), "utf8").trim();
    if (firstHolders.has(text)) return `${file}: the same as ${firstHolders.get(text)}.`;
    firstHolders.set(text, `${file} of ${name}`);
    return `${file}:\n\n${text}`;
  });
  const body = texts.join("\n\n") || "Its package names this licence, and has no file for it.";
  return `\n## ${name} - ${version} (${license})\n\n${body}\n`;
}

const bundled = [...WORKBOX.map((part) => npmPackage(`workbox-${part}`)), ...crates()];
appendFileSync(join(web, "dist", "licenses.md"), bundled.map(notice).join(""));
