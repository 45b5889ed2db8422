import { chromium } from '@playwright/test';
import { Lab, startSite } from '../support/browser/fixtures';

/** Gives each measurement the page in a new profile. */
export async function withPages(measurements) {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  console.log(`\nChromium ${browser.version()}, headless, 1366 × 768`);
  try {
    for (const measure of measurements) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-US' });
      // tsx names each function with a helper, which the functions sent to the page then lack.
      await page.addInitScript('globalThis.__name = (value) => value');
      const lab = new Lab(page, site);
      await lab.goto();
      await measure(lab);
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
}
