import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cropBelow } from './crop.ts';
import type { Finding } from './findings.ts';
import { type Entry, reportPage } from './reportPage.ts';

export type Report = Awaited<ReturnType<typeof startReport>>;

/** Pictures go to disk as they come, since a change to a token can touch every story. */
export async function startReport(folder: string, comparedWith: string) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, 'pictures'), { recursive: true });
  const entries: Entry[] = [];
  const stories = new Set<string>();

  return {
    async add(view: { id: string; name: string; width: number }, findings: Finding[]) {
      stories.add(view.id);
      for (const { pictures, ...finding } of findings) {
        const files = [];
        for (const [label, png] of Object.entries(pictures)) {
          if (!png) continue;
          const file = `pictures/${view.id}-${view.width}-${finding.theme}-${label}.png`;
          await writeFile(join(folder, file), await cropBelow(png));
          files.push({ label, file });
        }
        entries.push({ ...finding, story: view.name, width: view.width, files });
      }
    },

    async finish() {
      const { html, summary } = reportPage(comparedWith, stories.size, entries);
      const page = join(folder, 'index.html');
      await copyFile(new URL('report.css', import.meta.url), join(folder, 'report.css'));
      await writeFile(page, html);
      return { page, summary, failed: entries.some(({ kind }) => kind === 'failed') };
    },
  };
}
