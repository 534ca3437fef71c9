import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoryIndex } from 'storybook/internal/types';
import { type Camera, createCamera, launchBrowser } from './camera.ts';
import { findingsOf } from './findings.ts';
import { isChosen, type Options } from './options.ts';
import { showProgress } from './progress.ts';
import type { Report } from './report.ts';
import { serve } from './serve.ts';

interface Side {
  camera: Camera;
  /** The names of its stories, by id. */
  stories: Map<string, string>;
}

interface View {
  id: string;
  name: string;
  width: number;
  /** The cameras of the sides that have this story at this width. */
  cameras: (Camera | undefined)[];
}

async function storiesIn(build: string, patterns: string[]) {
  const index: StoryIndex = JSON.parse(await readFile(join(build, 'index.json'), 'utf8'));
  return new Map(
    Object.values(index.entries)
      .filter((entry) => entry.type === 'story' && isChosen(entry, patterns))
      .map(({ id, title, name }) => [id, `${title}: ${name}`]),
  );
}

async function listViews(sides: Side[], widths: number[]): Promise<View[]> {
  const views: View[] = [];

  for (const [id, name] of new Map(sides.flatMap(({ stories }) => [...stories]))) {
    const widthsBySide = await Promise.all(
      sides.map(async ({ camera, stories }) => {
        if (!stories.has(id)) return [];
        const pinned = await camera.pinnedWidth(id);
        return pinned ? [pinned] : widths;
      }),
    );
    for (const width of new Set(widthsBySide.flat())) {
      const cameras = sides.map(({ camera }, side) =>
        widthsBySide[side]?.includes(width) ? camera : undefined,
      );
      views.push({ id, name, width, cameras });
    }
  }
  return views.sort((a, b) => a.width - b.width);
}

async function compare({ id, width, cameras }: View) {
  const look = async (pace: 'reused' | 'fresh') =>
    findingsOf(...(await Promise.all(cameras.map((camera) => camera?.take(id, width, pace)))));

  // A reused page is quick, but may carry focus or storage over. Only fresh pages can convict.
  const findings = await look('reused');
  const suspect = findings.some(({ kind }) => kind === 'changed' || kind === 'failed');
  return suspect ? look('fresh') : findings;
}

/** Compares the stories of two Storybook builds in one browser, and adds what differs to `report`. */
export async function review(
  builds: { before: string; after: string },
  options: Options,
  report: Report,
) {
  const before = await storiesIn(builds.before, options.stories);
  const after = await storiesIn(builds.after, options.stories);
  if (before.size + after.size === 0) {
    throw new Error(`No story matches "${options.stories.join('" or "')}".`);
  }

  const browser = await launchBrowser();
  const server = await serve(builds);
  try {
    const sides = Object.entries({ before, after }).map(([side, stories]) => ({
      stories,
      camera: createCamera(browser, `${server.url}/${side}`, options.themes),
    }));
    const views = await listViews(sides, options.widths);

    for (const [done, view] of views.entries()) {
      await report.add(view, await compare(view));
      showProgress(done + 1, views.length, `${view.name} at ${view.width} px`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
