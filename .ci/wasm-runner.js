// Runs a test program that was built for wasm32-unknown-unknown. It cannot print, and a failure traps.

const { readFileSync } = require("node:fs");

const { exports: program } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])));
process.exitCode = program.main(0, 0);
