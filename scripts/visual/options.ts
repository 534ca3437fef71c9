import { parseArgs } from 'node:util';
import { REVIEW_THEMES, REVIEW_WIDTHS } from '../../.storybook/modes.ts';

export const USAGE = `Usage: pnpm visual [git-ref] [options]

Reports the stories that look different in the working tree and at git-ref (default HEAD).

  --story TEXT   only stories whose id, title or name contains TEXT
  --theme NAME   ${REVIEW_THEMES.join(' or ')} (default both)
  --width PX     window width (default ${REVIEW_WIDTHS.join(' and ')})

Each option may be repeated.`;

const WIDTH = { least: 240, most: 3840 };

export type Options = ReturnType<typeof readOptions>;

function readWidth(text: string): number {
  const width = Number(text.replace(/px$/i, ''));
  if (Number.isInteger(width) && width >= WIDTH.least && width <= WIDTH.most) return width;
  throw new Error(`--width takes ${WIDTH.least} to ${WIDTH.most} pixels, not "${text}".`);
}

function readTheme(text: string): string {
  if (REVIEW_THEMES.includes(text.toLowerCase())) return text.toLowerCase();
  throw new Error(`--theme takes ${REVIEW_THEMES.join(' or ')}, not "${text}".`);
}

export function readOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      story: { type: 'string', multiple: true },
      theme: { type: 'string', multiple: true },
      width: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (positionals.length > 1) throw new Error(`Name one git ref, not ${positionals.join(', ')}.`);

  return {
    help: values.help ?? false,
    ref: positionals[0] ?? 'HEAD',
    stories: values.story ?? [],
    themes: [...new Set(values.theme?.map(readTheme) ?? REVIEW_THEMES)],
    widths: [...new Set(values.width?.map(readWidth) ?? REVIEW_WIDTHS)],
  };
}

const letters = (text: string) => text.toLowerCase().replace(/[\s/_-]/g, '');

/** Ignores case and separators, so that "Screens/Home" and "screens-home" pick the same stories. */
export function isChosen(story: { id: string; title: string; name: string }, patterns: string[]) {
  const names = [story.id, story.title + story.name].map(letters);
  return (
    patterns.length === 0 ||
    patterns.some((pattern) => names.some((name) => name.includes(letters(pattern))))
  );
}
