// Builds the WebAssembly modules into src/generated, after fetching whatever that takes.
// With SCOREKEEP_QUICK=1 they build sooner, but are larger than those that ship.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const web = resolve(import.meta.dirname, "..");
const project = resolve(web, "..");
const generated = join(web, "src", "generated");
/** They are slow to install, so every clone shares them. */
const tools = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "scorekeep");
/** The compiler may not be the one that built the rest, so its work is kept apart. */
const built = resolve(project, process.env.CARGO_TARGET_DIR || "target", "web");
const profile = process.env.SCOREKEEP_QUICK ? "web-quick" : "web";

/** @param {string} command @param {string[]} args */
function outputOf(command, ...args) {
  return spawnSync(command, args, { encoding: "utf8" }).stdout?.trim() ?? "";
}

/** @param {string} command @param {string[]} args */
function succeeds(command, ...args) {
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: web, stdio: "inherit", shell }).status === 0;
}

/** @param {string} command @param {string[]} args */
function run(command, ...args) {
  if (!succeeds(command, ...args)) fail(`\`${command} ${args[0]}\` failed`);
}

/** @param {string} message */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** @param {string} folder */
function prefer(folder) {
  process.env.PATH = join(folder, "bin") + delimiter + process.env.PATH;
}

function hasTarget() {
  return existsSync(outputOf("rustc", "--print", "target-libdir", "--target", TARGET));
}

function findTarget() {
  const conda = join(tools, "rust");
  if (hasTarget()) return;
  if (!existsSync(join(conda, "bin", "rustc"))) {
    if (succeeds("rustup", "target", "add", TARGET) && hasTarget()) return;
    console.error("rustup can't add the target, so Rust will come from conda-forge.");
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    succeeds(
      "micromamba",
      "create",
      "--yes",
      "--quiet",
      "-p",
      conda,
      "-c",
      "conda-forge",
      ...packages,
    );
  }
  prefer(conda);
  if (!hasTarget()) fail(`the page needs Rust's ${TARGET} target: install rustup or micromamba`);
}

function findBinder() {
  const manifest = readFileSync(join(project, "Cargo.toml"), "utf8");
  const version = /^wasm-bindgen = "=(.+)"/m.exec(manifest)?.[1];
  prefer(tools);
  if (outputOf("wasm-bindgen", "--version") === `wasm-bindgen ${version}`) return;
  const only = ["--no-default-features", "--bin", "wasm-bindgen"];
  run("cargo", "install", `wasm-bindgen-cli@${version}`, ...only, "--root", tools);
}

/** TypeScript would merge two types of one name in silence. Each module declares them all. */
function checkTypeNames() {
  const declarations = readFileSync(join(generated, "bowling.d.ts"), "utf8");
  /** @type {string[]} */
  const names = declarations.match(/(?<=^export (?:interface|type) )\w+/gm) ?? [];
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) fail(`two of the screens' types are called ${repeated}: rename one`);
}

if (!existsSync(join(web, "node_modules"))) run("npm", "ci");
findBinder();
findTarget();

const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
process.env.CARGO_ENCODED_RUSTFLAGS = [
  // The odds work in vectors, which every browser that Vite builds for has.
  "-Ctarget-feature=+simd128",
  // Panic messages name source files, and the page must not publish the builder's folders.
  `--remap-path-prefix=${join(cargoHome, "registry", "src")}=registry`,
  `--remap-path-prefix=${outputOf("rustc", "--print", "sysroot")}=rust`,
  `--remap-path-prefix=${built}=built`,
].join("\x1f");

const settings = ["--profile", profile, "--target", TARGET, "--target-dir", built];
run("cargo", "build", "--locked", "--package=scorekeep-engines", ...settings);
for (const shell of readdirSync(join(web, "engines", "src", "bin"))) {
  const module = join(built, TARGET, profile, `${basename(shell, ".rs")}.wasm`);
  run("wasm-bindgen", module, "--target", "web", "--remove-name-section", "--out-dir", generated);
}
checkTypeNames();
