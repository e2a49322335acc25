// Uses the reports that browser.test leaves in the current folder, as a reader would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axeCore from "axe-core";
import { openBrowser } from "./chromium.mjs";

const { browser, page, problems } = await openBrowser();
const { findings } = JSON.parse(readFileSync("report.json", "utf8"));
const idOf = (entity) => findings.find((finding) => finding.entity === entity).id;
const texts = (selector) => page.locator(selector).allTextContents();
const listed = () => texts(".findings a > code:first-child");
const sectionOf = (title) =>
  page.locator("section", { has: page.getByRole("heading", { name: title }) });

/** Loads the file anew, as a link from elsewhere does. */
async function open(fragment = "", file = "report.html") {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(file)}#${fragment}`);
  await page.locator(".scan, article").first().waitFor();
}

/** The page answers an action a moment later. */
async function eventually(read, expected) {
  for (let tries = 0; ; tries++) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (failure) {
      if (tries === 300) throw failure;
      await page.waitForTimeout(100);
    }
  }
}

async function checkAccessibility() {
  await page.evaluate(`globalThis.axe ?? (() => { ${axeCore.source} })()`);
  const { violations, passes } = await page.evaluate(() => axe.run());
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  assert.equal(scrollWidth, clientWidth, "the page scrolls sideways");
}

const stories = {
  async "says first whether the scan was complete"() {
    await open();
    assert.match(
      await page.locator("main section").first().innerText(),
      /The scan is complete: 7 of 7 units/,
    );
    await open("", "incomplete.html");
    assert.match(
      await page.locator(".scan").innerText(),
      /incomplete: 1 of 2 units[^]*broken\.cpp: .*absent\.h/,
    );
    assert.deepEqual(await texts("main > div > .empty"), [
      "No findings in the units that could be parsed.",
    ]);
    await checkAccessibility();
  },

  async "keeps each status apart"() {
    await open("", "gated.html");
    assert.deepEqual((await texts(".tabs a")).slice(2), ["Fixed 1", "Suppressed 1"]);
    assert.deepEqual(await listed(), ["late()"]);
    await page.getByRole("link", { name: /^Known/ }).click();
    await eventually(async () => (await listed()).includes("capacity()"), true);
    await page.getByRole("link", { name: /^Fixed/ }).click();
    await eventually(listed, ["early()"]);
    await page.locator(".findings a").click();
    assert.match(await page.locator("p.status").innerText(), /^Fixed/);
    await open("status=suppressed", "gated.html");
    await page.locator(".findings a").click();
    assert.match(
      await page.locator("p.status").innerText(),
      /\.odrscan\.yaml:\d+.*: the two never share one/s,
    );
    await open(`finding=${idOf("Job")}`, "gated.html");
    await page.getByRole("link", { name: "All findings" }).click();
    await eventually(listed, ["Job"]);
    // A sentence that starts with a program's name keeps its case.
    assert.deepEqual(
      await page.evaluate(
        `["app and b", "give b"].map((text) => tag("p", headline(text)).textContent)`,
      ),
      ["app and b", "Give b"],
    );
  },

  async "searches as one types, and keeps the search in the URL"() {
    await open();
    assert.equal((await listed()).length, findings.length);
    await page.keyboard.press("/");
    await page.keyboard.type("SLOTS ring");
    await eventually(listed, ["capacity()"]);
    await page.reload();
    assert.equal(await page.getByRole("searchbox").inputValue(), "SLOTS ring");
    assert.deepEqual(await listed(), ["capacity()"]);
    await page.getByRole("searchbox").fill("");
    await eventually(async () => (await listed()).length, findings.length);
    await page.keyboard.type("nothing-has-this");
    await eventually(() => texts(".empty"), ["No finding matches the search and filters."]);
  },

  async "filters and sorts"() {
    for (const [name, fragment, entities] of [
      ["type-mismatch 1", "rule=type-mismatch", ["Job"]],
      ["macro SLOTS 1", "cause=macro+SLOTS", ["capacity()"]],
      ["lib/ 1", "folder=lib%2F", ["Job"]],
      ["tool 2", "program=tool", ["capacity()", "missing()"]],
    ]) {
      await open("sort=name");
      for (const more of await page.locator(".facets .more:visible").all())
        await more.first().click();
      await page.getByRole("button", { name, exact: true }).click();
      await eventually(listed, entities);
      assert.ok(page.url().endsWith(`#sort=name&${fragment}`));
    }
    await page.getByRole("button", { name: "Remove program: tool" }).click();
    const names = findings.map(({ entity }) => entity.toLowerCase()).sort();
    await eventually(async () => (await listed()).map((name) => name.toLowerCase()), names);
    await page.getByLabel("Sort by").last().selectOption("most programs");
    await eventually(async () => (await listed())[0], "capacity()");
  },

  async "opens a finding by link, with its cause and repair"() {
    await open(`finding=${idOf("capacity()")}`);
    assert.match(
      await sectionOf("Cause").innerText(),
      /Macro SLOTS is set[^]*-DSLOTS=16\s+in the command of main\.cpp/,
    );
    assert.match(await sectionOf("Repair").first().innerText(), /Give SLOTS one value/);
    assert.equal(
      await page.locator("h1 + .facts a").getAttribute("href"),
      "https://example.org/r/ring.h#L1",
    );
    assert.match(
      await sectionOf("Units and commands").innerText(),
      /main\.cpp:1[^]*ring\.h:1[^]*-DSLOTS=16[^]*-DSLOTS=64/,
    );
    await open("finding=0000");
    assert.deepEqual(await texts("h1"), ["This report has no finding 0000"]);
  },

  async "switches variants"() {
    await open(`finding=${idOf("capacity()")}`);
    const values = () => texts(".source .label");
    assert.deepEqual(await texts(".source mark"), ["SLOTS", "SLOTS"]);
    assert.deepEqual(await values(), [" is 16", " is 64"]);
    await page.getByLabel("Variant on the left").selectOption("Variant 3");
    await eventually(values, [" is 256", " is 64"]);
    await page.getByLabel("Variant on the right").selectOption("Variant 3");
    await eventually(values, [" is 64", " is 256"]);
    await page.reload();
    await eventually(values, [" is 64", " is 256"]);
  },

  async "draws the route of each program"() {
    await open(`finding=${idOf("capacity()")}`);
    assert.match(await page.locator(".box.kept").innerText(), /^main\.cpp[^]*its copy is kept/);
    assert.deepEqual(await texts(".box.displaced .place"), ["net.cpp", "plug.cpp"]);
    assert.deepEqual(await texts(".box:not(.units)"), [
      "programapp",
      "archivelibnet.a",
      "shared librarylibplug.so",
    ]);
    await page.getByLabel("Program").last().selectOption("tool");
    await eventually(() => texts(".box.kept .place"), ["tool.cpp"]);
  },

  async "draws a type to scale"() {
    await open(`finding=${idOf("Job")}`);
    assert.deepEqual(await texts(".source td.dropped:not(.gutter) code"), [
      "  long Serial;",
      "  virtual void trace() {}",
    ]);
    const bytes = (side) =>
      page
        .locator(`.bytes .${side} .part`)
        .evaluateAll((parts) =>
          parts.map(
            (part) =>
              `${part.textContent} ${Math.round((32 * part.offsetWidth) / part.parentNode.offsetWidth)}`,
          ),
        );
    assert.deepEqual(await bytes("left"), [
      "(table pointer) 8",
      "Kind 1",
      "padding 7",
      "≠ Serial 8",
      "≠ Priority 4",
      "padding 4",
    ]);
    assert.deepEqual(await bytes("right"), [
      "(table pointer) 8",
      "Kind 1",
      "padding 3",
      "≠ Priority 4",
    ]);
    assert.deepEqual(await sectionOf("Virtual table").locator("td:not(.title)").allTextContents(), [
      "Job::trace()",
      "Job::run()",
      "Job::run()",
      "none",
    ]);
  },

  async "is usable by keyboard, and copies the suppression"() {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await open("q=capacity");
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    const tabTo = async (text) => {
      for (let presses = 0; !(await focused()).startsWith(text); presses++) {
        assert.ok(presses < 60, `Tab does not reach ${text}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("capacity()");
    await page.keyboard.press("Enter");
    await page.locator("article").waitFor();
    await tabTo("Copy the suppression");
    await page.keyboard.press("Enter");
    await page.getByText("Copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^suppress:\n[^]*"capacity\(\)"/,
    );
    await page.goBack();
    await eventually(async () => (await focused()).startsWith("capacity() has"), true);
    assert.ok(page.url().endsWith("#q=capacity"));
  },

  async "keeps the user's text as text"() {
    await open("", "hostile.html");
    await page.locator(".findings a").click();
    await page.locator(".source").waitFor();
    const [line] = await texts(".source td:not(.gutter)");
    assert.ok(line.includes(`"</script><img src=x onerror=alert(1)><!-- <FF> <U+202E> 😀"`), line);
    assert.deepEqual(await texts(".source mark"), ["TAG", "TAG"]);
    assert.deepEqual(await texts("h1 + .facts a"), ['<b a="1">#?.h:1↗']);
    assert.equal(
      await page.locator("h1 + .facts a").getAttribute("href"),
      "https://example.org/r/%3Cb%20a%3D%221%22%3E%23%3F.h#L1",
    );
    assert.equal(await page.locator("img, b").count(), 0);
  },

  async "passes axe-core in both themes and in half a screen"() {
    await open();
    const background = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    for (const [colorScheme, width, color] of [
      ["light", 1366, "rgb(255, 255, 255)"],
      ["dark", 640, "rgb(20, 23, 28)"],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 768 });
      assert.equal(await background(), color);
      await checkAccessibility();
      await page.locator(".findings a").first().click();
      for (const position of findings.keys()) {
        await page.getByText(`${position + 1} of ${findings.length}`, { exact: true }).waitFor();
        await checkAccessibility();
        await page
          .getByRole("link", { name: position + 1 < findings.length ? "Next" : "All findings" })
          .click();
      }
      await page.locator(".findings").waitFor();
    }
    await page.getByLabel("Theme").selectOption("Light");
    await eventually(background, "rgb(255, 255, 255)");
  },

  async "logs nothing and requests nothing, and its policy stops a stray script"() {
    assert.deepEqual(problems, []);
    const ran = await page.evaluate(() => {
      try {
        document.body
          .appendChild(document.createElement("script"))
          .append("document.title = 'ran'");
      } catch {
        // Refusing the text is as good as refusing to run it.
      }
      return document.title === "ran";
    });
    assert.equal(ran, false);
  },
};

try {
  for (const [name, story] of Object.entries(stories)) {
    console.log(name);
    await story();
  }
} finally {
  console.log(problems.join("\n"));
  await browser.close();
}
