// Prints the licences of all that some of our programs link: crate-licences.js TARGET PACKAGE...

import { crates, notice } from "./notices.js";

const [target = "host-tuple", ...programs] = process.argv.slice(2);
console.log(`# Licences\n${crates(target, programs).map(notice).join("")}`);
