// Finds the libraries that are linked into a program, and writes out their licences.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */
/** @typedef {Package & { source: string | null, manifest_path: string }} Crate */

/** @param {string[]} args */
function cargo(...args) {
  const cwd = import.meta.dirname;
  return execFileSync("cargo", [...args, "--locked"], { cwd, maxBuffer: Infinity }).toString();
}

/**
 * scorekeep itself, and the crates from elsewhere that these `programs` of ours link.
 * @param {string} target @param {string[]} programs @returns {Package[]}
 */
export function crates(target, programs) {
  const chosen = programs.map((name) => `--package=${name}`);
  const flatList = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const tree = cargo("tree", ...chosen, "--target", target, ...flatList);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", target),
  );
  const own = packages.filter(({ name }) => name === "scorekeep");
  const others = packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
  return [...own, ...others].map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** Who first had each text: most crates carry the same long Apache licence. */
const firstHolders = new Map();

/** @param {Package} bundled */
export function notice({ name, version, license, folder }) {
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
