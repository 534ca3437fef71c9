import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright';

// The headless shell comes first: with no window to draw, it runs the suites faster.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function installedChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function installFromDebian() {
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit' });
  execFileSync('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell'], {
    stdio: 'inherit',
  });
}

function installWithPlaywright() {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  execFileSync(process.execPath, [join(folder, 'cli.js'), 'install', 'chromium'], {
    stdio: 'inherit',
  });
}

/** The path of Chrome or Chromium, which is installed if there is none. Never gives up silently. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const found = chosen || installedChromium();
  if (found) return found;

  console.log('Found neither Chrome nor Chromium; installing Chromium.');
  const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  for (const install of rootOnDebian
    ? [installFromDebian, installWithPlaywright]
    : [installWithPlaywright]) {
    try {
      install();
    } catch (error) {
      console.error(String(error));
    }
    const installed = installedChromium();
    if (installed) return installed;
  }
  throw new Error('Could not install Chromium. Install Chrome or Chromium, or set CHROME_PATH.');
}
