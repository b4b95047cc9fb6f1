// Calls `solution` in Main.cjs on the numbers from stdin, and writes its value to a file.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const numbers = fs.readFileSync(0, "utf8").trim().split(" ").map(Number).values();
const next = () => numbers.next().value;
const seats = () => Array.from({ length: next() }, () => [next(), next()]);
const args = [next(), next(), seats(), seats()];
const result = path.resolve("../returned");

// While the file loads, `solution` is a stand-in, so that the file's own test calls
// change nothing. A function is hoisted, so it is swapped on the first line; one
// that is assigned goes straight to `judge.real`. No line moves.
const filename = path.join(__dirname, "Main.cjs");
const source = fs.readFileSync(filename, "utf8").replace(/^#!.*/, "");
const judge = { real: undefined, wasCalled: false };
const standIn = () => void (judge.wasCalled = true);
const swap = "var solution; __judge.real = solution; (__judge.set = (to) => solution = to)(__standIn); ";
const isHoisted = vm.compileFunction("try { return !!solution; } catch { return false; } " + source)();
const assignment = /(?:\b(?:const|let|var)[ \t]+|^)solution[ \t]*=(?!=)/gm;
const body = swap + (isHoisted ? source : source.replace(assignment, "__judge.real ="));
const names = ["require", "module", "exports", "__dirname", "__judge", "__standIn"];
const load = vm.compileFunction(body, names, { filename });

const exit = process.exit;
process.exit = () => {
  judge.wasCalled = true;
  throw new Error("exit");
};
try {
  load(require, { exports: {} }, {}, __dirname, judge, standIn);
} catch (error) {
  // A failed test of its own, or a main that finds no input, is not the function's fault.
  if (!judge.real || !(judge.wasCalled || /stdin|readFileSync/.test(source))) throw error;
}
process.exit = exit;
judge.set(judge.real);

const value = judge.real(...args);
const isNumber = typeof value === "number" || typeof value === "bigint";
fs.writeFileSync(result, value === undefined ? "" : isNumber ? String(value) : util.inspect(value));
process.exit(0);
