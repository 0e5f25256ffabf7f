/** Writes the files that the type checker needs from Rust: the routes' types, and the module that the server makes. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

/** @param {string} what */
function printed(what) {
  // From the workspace's root, this shares the build that `cargo test` made.
  const command = ["run", "--quiet", "--example", "generated", "--", what];
  return execFileSync("cargo", command, { cwd: "../..", encoding: "utf8" });
}

// A title would name its type, and Rust's names repeat from puzzle to puzzle.
const schema = JSON.parse(printed("schema"), (key, value) => (key === "title" ? undefined : value));
writeFileSync("page/routes.d.ts", await compile(schema, "Routes", { additionalProperties: false }));
writeFileSync("page/facts.js", printed("facts"));
