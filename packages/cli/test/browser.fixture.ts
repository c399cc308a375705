import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'].map((name) =>
      join(folder, name),
    ),
  )
  .find((path) => existsSync(path));

async function savePictures(browser) {
  const folder = mkdtempSync(join(tmpdir(), 'applejack-failure-'));
  const pages = browser.contexts().flatMap((context) => context.pages());
  await Promise.allSettled(
    pages.map((page, index) => page.screenshot({ path: join(folder, `${index}.png`) })),
  );
  console.warn(`The pages at the failure are in ${folder}`);
}

/**
 * A test in real Chromium. `run` gets a function that opens a page.
 * An error on a page fails it, and so does a request to another host. `failing` matches the
 * addresses of requests that the test means to fail, and `otherUrls` are other worlds that it may visit.
 */
export function browserTest(name, run) {
  test(name, { tags: 'long', timeout: 300_000 }, async (context) => {
    const { skip } = context;
    if (!executablePath && process.env.CI) throw new Error('Chromium is not on PATH.');
    if (!executablePath) console.warn(`Skipped, since Chromium is not on PATH: ${name}`);
    skip(!executablePath, 'Chromium is not on PATH');

    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const errors = [];
    const open = async (url, { failing, otherUrls = [], ...options } = {}) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
      page.setDefaultTimeout(60_000);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        const isReconnecting = /WebSocket connection/.test(message.text());
        const isMeantToFail =
          failing?.test(message.location().url) && /^Failed to load/.test(message.text());
        if (message.type() === 'error' && !isReconnecting && !isMeantToFail)
          errors.push(message.text());
      });
      page.on('request', (request) => {
        const { origin } = new URL(request.url());
        if (![url, ...otherUrls].some((each) => origin === new URL(each).origin))
          errors.push(`It fetched ${request.url()}`);
      });
      await page.goto(url);
      return page;
    };
    try {
      await run(open, context);
    } catch (error) {
      await savePictures(browser);
      if (errors.length) throw new Error(errors.join('\n'), { cause: error });
      throw error;
    }
    expect(errors).toEqual([]);
  });
}
