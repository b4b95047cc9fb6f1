// Loads Main.cjs and calls its `solution`. src/choose/kind.rs lists the files used.
"use strict";
const fs = require("fs");
const path = require("path");
const process = require("process");
const util = require("util");
const vm = require("vm");

const folder = path.resolve("..");
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
const numbers = fs.readFileSync("../arguments", "utf8").split(" ").map(Number).values();
const next = () => numbers.next().value;
const seats = () => Array.from({ length: next() }, () => [next(), next()]);
const args = [next(), next(), seats(), seats()];

/** What `load` throws, as text. The last of the file's lines in a stack is the top-level one. */
function errorOf(load) {
  try {
    load();
    return "";
  } catch (error) {
    const line = /.*Main\.cjs:(\d+)/s.exec(error && error.stack);
    return `${line ? `line ${line[1]}: ` : ""}${error}`;
  }
}

const filename = path.join(__dirname, "Main.cjs");
const exit = process.exit;
Object.assign(global, { require, exports, module: { exports }, __filename: filename, __dirname });
process.exit = () => {
  throw new Error("process.exit was called");
};
const source = fs.readFileSync(filename, "utf8");
const error = errorOf(() => vm.runInThisContext(source, { filename, displayErrors: false }));
if (/Illegal return/.test(error)) {
  // A top-level `return` is legal only in a module, which node runs as a function's body.
  const expose = "Object.defineProperty(global, 'solution', { get: () => solution });";
  errorOf(() => vm.compileFunction(expose + source, [], { filename })());
}
if (error) write("load-error", error);
process.exit = exit;

const solution = vm.runInThisContext("solution");
if (typeof solution === "function") write("called", "");
if (solution.length < 4) write("few-parameters", "");
const value = solution(...args);
const isNumber = typeof value === "number" || typeof value === "bigint";
if (value !== undefined) write("returned", isNumber ? `${value}` : util.inspect(value));
exit(0);
