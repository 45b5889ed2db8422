import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { announce, attempt, Failure, find } from './shell';

const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function installedChromium(): string | undefined {
  const playwrights = chromium.executablePath();
  return process.env.CHROME_PATH ?? find(PROGRAMS) ?? (existsSync(playwrights) ? playwrights : undefined);
}

/** The path of a Chromium or Chrome, which is installed if there is none. */
export function ensureChromium(): string {
  if (!installedChromium()) {
    announce('Installing Chromium');
    if (process.getuid?.() === 0 && find(['apt-get']) && attempt(['apt-get', 'update'])) {
      attempt(['apt-get', 'install', '-y', 'chromium']);
    }
    if (!installedChromium()) attempt(['playwright', 'install', '--no-shell', 'chromium']);
  }
  const path = installedChromium();
  if (path) return path;
  throw new Failure('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.');
}
