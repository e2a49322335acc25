// Starts the Chromium that is on the PATH, and collects what a page must never do.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export async function openBrowser(viewport = { width: 1366, height: 768 }) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on the PATH");
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const context = await browser.newContext({ viewport });
  // A busy machine must not fail a test.
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const problems = [];
  page.on("console", (message) => problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`exception: ${error.stack}`));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => {
    if (!request.isNavigationRequest() || !request.url().startsWith("file:"))
      problems.push(`request: ${request.url()}`);
  });
  return { browser, page, problems };
}
