import { type Browser, type BrowserContext, chromium, type Page } from 'playwright';
import { findChromium } from '../findChromium.ts';
import { pinnedWidth, prepare, setTheme, settle, showStory } from './inPage.ts';

const HEIGHT = 844;
const STORY_TIMEOUT_MS = 60_000;
const SETTLE_MOST_MS = 5000;
const QUIET_MS = { reused: 20, fresh: 300 };

const STILL = `*, ::before, ::after {
  animation: none !important; transition: none !important;
  caret-color: transparent !important; scroll-behavior: auto !important;
}`;

/** A story at one width: a picture for each theme, or why there is none. */
export type Take = { pictures: Map<string, Buffer> } | { error: string };

export type Camera = ReturnType<typeof createCamera>;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      // Otherwise an edge's pixels depend on what was painted there before.
      '--disable-partial-raster',
      '--disable-skia-runtime-opts',
      '--disable-lcd-text',
      // Without a graphics card, Chromium would emulate one, which is slower than doing without.
      '--disable-gpu',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

function newContext(browser: Browser): Promise<BrowserContext> {
  return browser.newContext({
    locale: 'vi-VN',
    timezoneId: 'Asia/Ho_Chi_Minh',
    // By this name Storybook knows not to wait for animations.
    userAgent: `Mozilla/5.0 Chrome/${browser.version()} StorybookTestRunner`,
  });
}

/** Photographs the stories of one build, on one page for as long as nothing fails. */
export function createCamera(browser: Browser, url: string, themes: string[]) {
  // One context for all pages keeps the browser's caches of files and compiled code.
  let context: BrowserContext | undefined;
  let page: Page | undefined;
  let shown: string | undefined;

  async function open(): Promise<Page> {
    if (page) return page;
    context ??= await newContext(browser);
    page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', {
      origin: new URL(url).origin,
      storageTypes: 'cookies,local_storage,indexeddb',
    });
    await page.goto(`${url}/iframe.html`);
    await page.addStyleTag({ content: STILL });
    await page.waitForFunction('window.__STORYBOOK_PREVIEW__');
    await page.evaluate(prepare, themes[0]);
    return page;
  }

  async function close() {
    await page?.close();
    page = undefined;
    shown = undefined;
  }

  async function photograph(storyId: string, width: number, quietMs: number) {
    // Storybook does not render the story that it already shows.
    if (shown === storyId) await close();
    const page = await open();
    shown = storyId;
    await page.setViewportSize({ width, height: HEIGHT });
    await page.evaluate(showStory, { storyId, timeoutMs: STORY_TIMEOUT_MS });
    await page.evaluate(settle, { quietMs, mostMs: SETTLE_MOST_MS });

    const pictures = new Map<string, Buffer>();
    for (const theme of themes) {
      await page.evaluate(setTheme, theme);
      pictures.set(theme, await page.screenshot({ fullPage: true, caret: 'initial' }));
    }
    return pictures;
  }

  return {
    /** A story that cannot load has no width; `take` says why. */
    async pinnedWidth(storyId: string) {
      return (await open()).evaluate(pinnedWidth, storyId).catch(() => undefined);
    },

    /** `fresh` is slower, but nothing that an earlier story left behind can show. */
    async take(storyId: string, width: number, pace: keyof typeof QUIET_MS): Promise<Take> {
      if (pace === 'fresh') await close();
      try {
        return { pictures: await photograph(storyId, width, QUIET_MS[pace]) };
      } catch (error) {
        if (!browser.isConnected()) throw new Error('The browser closed before the end.');
        await close();
        const message = error instanceof Error ? error.message : String(error);
        return { error: message.replace(/^page\.evaluate: |\n\s+at .*/g, '') };
      }
    },
  };
}
