// These functions are sent to the browser as text, so each must stand alone.

interface PreparedStory {
  storyGlobals: { viewport?: { value?: string } };
  parameters: { viewport?: { options?: Record<string, { styles: { width: string } }> } };
}

interface StorybookPreview {
  ready(): Promise<unknown>;
  loadStory(story: { storyId: string }): Promise<PreparedStory>;
  onUpdateGlobals(update: { globals: object }): Promise<void>;
  channel: {
    emit(event: string, payload: object): void;
    on(event: string, listener: (payload: { storyId?: string; message?: string }) => void): void;
  };
}

declare const __STORYBOOK_PREVIEW__: StorybookPreview;

export async function prepare(theme: string | undefined) {
  await __STORYBOOK_PREVIEW__.ready();
  await __STORYBOOK_PREVIEW__.onUpdateGlobals({ globals: { theme, a11y: { manual: true } } });
}

export async function pinnedWidth(storyId: string): Promise<number | undefined> {
  const { storyGlobals, parameters } = await __STORYBOOK_PREVIEW__.loadStory({ storyId });
  const viewport = parameters.viewport?.options?.[storyGlobals.viewport?.value ?? ''];
  return viewport && Number.parseInt(viewport.styles.width, 10);
}

/** Resolves when the story and its play function have run, and rejects when either fails. */
export function showStory({ storyId, timeoutMs }: { storyId: string; timeoutMs: number }) {
  const { channel } = __STORYBOOK_PREVIEW__;
  window.scrollTo(0, 0);

  return new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error(`Not finished after ${timeoutMs / 1000} s`)), timeoutMs);
    channel.on('storyFinished', (story) => story.storyId === storyId && resolve());
    for (const event of [
      'playFunctionThrewException',
      'unhandledErrorsWhilePlaying',
      'storyThrewException',
      'storyErrored',
      'storyMissing',
    ]) {
      channel.on(event, (fault) => reject(new Error(fault.message ?? JSON.stringify(fault))));
    }
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** Resolves when fonts and images are there and the page has not changed for `quietMs`. */
export async function settle({ quietMs, mostMs }: { quietMs: number; mostMs: number }) {
  const deadline = performance.now() + mostMs;
  let changed = true;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });

  while (changed && performance.now() < deadline) {
    changed = false;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, quietMs)));
    const images = [...document.images].map((image) => {
      image.loading = 'eager';
      return image.decode();
    });
    await Promise.race([
      Promise.allSettled([document.fonts.ready, ...images]),
      new Promise((resolve) => setTimeout(resolve, mostMs)),
    ]);
  }
  observer.disconnect();
}

export function setTheme(theme: string) {
  document.documentElement.dataset.theme = theme;
}
