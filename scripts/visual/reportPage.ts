import { stripVTControlCharacters } from 'node:util';
import type { Finding } from './findings.ts';

export interface Entry extends Omit<Finding, 'pictures'> {
  story: string;
  width: number;
  files: { label: string; file: string }[];
}

const HEADINGS: Record<Finding['kind'], string> = {
  failed: 'Failed to render',
  changed: 'Changed',
  added: 'Added',
  removed: 'Removed',
};

function text(value: string): string {
  return stripVTControlCharacters(value).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function figure({ label, file }: Entry['files'][number]): string {
  return `<figure><figcaption>${label}</figcaption>
    <a href="${text(file)}"><img src="${text(file)}" alt="${label}" loading="lazy"></a></figure>`;
}

function view({ width, theme, note, files }: Entry): string {
  return `<h3>${width} px${theme ? `, ${theme}` : ''}</h3>
    ${note ? `<pre>${text(note)}</pre>` : ''}
    <div class="pictures">${files.map(figure).join('')}</div>`;
}

export function reportPage(comparedWith: string, storyCount: number, entries: Entry[]) {
  const groups = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const own = entries.filter((entry) => entry.kind === kind);
    const stories = [...new Set(own.map(({ story }) => story))].sort();
    const cards = stories.map((story) => {
      const views = own.filter((entry) => entry.story === story).map(view);
      return `<details open><summary>${text(story)}</summary>${views.join('')}</details>`;
    });
    return cards.length > 0 ? [{ kind, heading: `${heading}: ${cards.length}`, cards }] : [];
  });

  const verdict = groups.map(({ heading }) => heading).join('. ') || 'Nothing differs';
  const summary = `Stories compared: ${storyCount}. ${verdict}.`;
  const links = groups.map(({ kind, heading }) => `<a href="#${kind}">${heading}</a>`);
  const sections = groups.map(
    ({ kind, heading, cards }) => `<h2 id="${kind}">${heading}</h2>${cards.join('\n')}`,
  );

  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Visual review</title>
<link rel="stylesheet" href="report.css">
<h1>Visual review</h1>
<p>The working tree against ${text(comparedWith)}. ${summary}</p>
<nav>${links.join('')}</nav>
${sections.join('\n')}
</html>`;

  return { html, summary };
}
