import { Heading, Markdown } from '@storybook/addon-docs/blocks';
import type { Guide } from '../../stories/guide';
import { advice } from './page.css';

const bullets = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n');

export function Advice({ use, avoid }: Guide) {
  return (
    <div className={advice}>
      <section>
        <Heading>When to use it</Heading>
        <Markdown>{bullets(use)}</Markdown>
      </section>
      <section>
        <Heading>When not to</Heading>
        <Markdown>{bullets(avoid)}</Markdown>
      </section>
    </div>
  );
}

export function Keyboard({ keyboard }: Guide) {
  const rows = Object.entries(keyboard ?? {}).map(
    ([keys, effect]) => `| **${keys}** | ${effect} |`,
  );
  const table = ['| Key | What it does |', '|---|---|', ...rows].join('\n');

  return (
    <>
      <Heading>Keyboard</Heading>
      <Markdown>{keyboard ? table : 'It has no keys of its own.'}</Markdown>
    </>
  );
}
