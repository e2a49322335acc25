#!/usr/bin/env node
// Generates a build with many findings, scans it, and times its HTML report in
// headless Chromium. Usage: bench/html.mjs [FINDINGS], after scripts/test.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { openBrowser } from "../test/html/Inputs/chromium.mjs";

const odrscan = fileURLToPath(new URL("../build/bin/odrscan", import.meta.url));
const faultsInProgram = 100;
const words =
  "alloc batch cache delta event frame graph heap index journal key lease merge node offset page query route slot token".split(
    " ",
  );

let seed = 1;
/** Names that differ, so that the report does not compress unduly well. */
function name() {
  const word = () => words[(seed = (seed * 48271) % 2147483647) % words.length];
  return `${word()}_${word()}_${seed % 997}`;
}

/** A class or a function of about 20 lines, which a macro of its own changes. */
function fault(number) {
  const macro = `${name().toUpperCase()}_${number}`;
  const lines = (count, line) => Array.from({ length: count }, line).join("\n");
  const field = (_, at) =>
    `  ${["int", "char", "double"][at % 3]} ${name()}_${at}; // The ${name()}.`;
  const step = () => `  sum += value * ${seed % 8191}; // Counts the ${name()}.`;
  const entity = `${name()}_${number}`;
  return number % 2 === 0
    ? {
        macro,
        use: `sizeof(${entity})`,
        text: `struct ${entity} {\n${lines(8, field)}\n#ifdef ${macro}\n  long extra;\n  virtual void trace();\n#endif\n  virtual void run();\n  int last;\n};`,
      }
    : {
        macro,
        use: `${entity}(1)`,
        text: `inline long ${entity}(long value) {\n  long sum = 0;\n${lines(8, step)}\n#ifdef ${macro}\n${step()}\n#endif\n${lines(6, step)}\n  return sum;\n}`,
      };
}

/** Each program has a main, an archive and a header with faults of its own. */
function generate(root, count) {
  const write = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `${text}\n`);
  };
  const compiles = [];
  const links = [];
  for (let first = 0; first < count; first += faultsInProgram) {
    const folder = `${name()}_${first}`;
    const faults = Array.from({ length: Math.min(faultsInProgram, count - first) }, (_, at) =>
      fault(first + at),
    );
    const sum = faults.map(({ use }) => use).join(" + ");
    write(`${folder}/shared.h`, faults.map(({ text }) => text).join("\n\n"));
    write(`${folder}/library.cpp`, `#include "shared.h"\nlong library() { return ${sum}; }`);
    write(
      `${folder}/main.cpp`,
      `#include "shared.h"\nlong library();\nint main() { return library() + ${sum}; }`,
    );
    const directory = join(root, folder);
    const flags = faults.map(({ macro }) => `-D${macro}`).join(" ");
    compiles.push(
      { directory, file: "main.cpp", command: "c++ -c main.cpp -o main.o" },
      { directory, file: "library.cpp", command: `c++ ${flags} -c library.cpp -o library.o` },
    );
    links.push(
      { directory, command: "ar rc library.a library.o" },
      { directory, command: `c++ main.o library.a -o ${folder}` },
    );
  }
  write("compile_commands.json", JSON.stringify(compiles));
  write("link_commands.json", JSON.stringify(links));
}

/** Runs in the page: the milliseconds from `start` until `selector` has been painted. */
async function painted([selector, start]) {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  do await frame();
  while (!document.querySelector(selector));
  return performance.now() - start;
}

/** Runs in the page: the milliseconds from an input until its result has been painted. */
function answered([selector, text]) {
  const start = performance.now();
  const control = document.querySelector(selector);
  const done = new Promise((resolve) => {
    const paint = () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    addEventListener("hashchange", paint, { once: true });
  });
  if (text === null) control.click();
  else
    Object.assign(control, { value: text }).dispatchEvent(
      new Event(control.tagName === "INPUT" ? "input" : "change"),
    );
  return done;
}

function print(what, times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  console.log(
    `${what}: median ${sorted[sorted.length >> 1]} ms, longest ${sorted.at(-1)} ms of ${times.length}`,
  );
}

async function measure(file) {
  const { browser, page, problems } = await openBrowser();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  /** The CPU time of the page's thread so far, which other load does not change. */
  const busy = async () =>
    1000 *
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")
      .value;
  const working = [];
  const opening = [];
  const details = [];
  const filtering = [];
  for (let round = 0; round < 5; round++) {
    await page.goto("about:blank");
    await page.goto(pathToFileURL(file).href);
    opening.push(await page.evaluate(painted, [".findings li", 0]));
    if (round === 0) console.log(await page.locator(".count").innerText());
    const typing = ["c", "ca", "cac", "cache", "cache n", ""].map((text) => ["input", text]);
    const toggles = [2, 2, 3, 3, 4, 4].map((facet) => [
      `.facets details:nth-child(${facet}) button`,
      null,
    ]);
    for (const action of [...typing, ...toggles, [".order select", "name"]]) {
      const before = await busy();
      filtering.push(await page.evaluate(answered, action));
      working.push((await busy()) - before);
    }
    const start = await page.evaluate(
      () => (document.querySelector(".findings a").click(), performance.now()),
    );
    details.push(await page.evaluate(painted, [".source", start]));
  }
  await browser.close();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  print("open the report", opening);
  print("search, filter or sort", filtering);
  print("  CPU time of the page's thread", working);
  print("open a finding", details);
}

const root = mkdtempSync(join(tmpdir(), "odrscan-html-"));
try {
  const file = join(root, "report.html");
  generate(root, Number(process.argv[2] ?? 5000));
  execFileSync(odrscan, ["index", "-p", root, "--root", root], { stdio: "inherit" });
  const start = performance.now();
  execFileSync(odrscan, [
    "report",
    "-p",
    root,
    "--fail-on",
    "never",
    "--format",
    "html",
    "-o",
    file,
  ]);
  console.log(`write the report: ${Math.round(performance.now() - start)} ms`);
  console.log(`size: ${(statSync(file).size / 1e6).toFixed(2)} MB`);
  await measure(file);
} finally {
  rmSync(root, { recursive: true });
}
