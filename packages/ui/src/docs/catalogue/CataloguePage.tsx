import { use, useEffect, useState } from 'react';
import type { IndexEntry, StoryIndex } from 'storybook/internal/types';
import { Alert } from '../../primitives/Alert/Alert';
import { DocsThemeContext } from '../page/ThemedDocs';
import { catalogue, isScreenStory } from './catalogue';
import * as styles from './catalogue.css';
import { RouteCard } from './RouteCard';

const WIDTHS = { phone: 'Phone', xl: 'Desktop' };
const THEMES = { light: 'Light', dark: 'Dark' };

interface ChoiceProps {
  label: string;
  options: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

function Choice({ label, options, value, onChange }: ChoiceProps) {
  return (
    <fieldset className={styles.choice} aria-label={label}>
      {Object.entries(options).map(([option, name]) => (
        <button
          key={option}
          type="button"
          className={styles.option}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function CataloguePage() {
  const toolbarTheme = use(DocsThemeContext);
  const [chosenTheme, setTheme] = useState<string>();
  const [width, setWidth] = useState('phone');
  const [entries, setEntries] = useState<IndexEntry[] | 'failed'>();
  const theme = chosenTheme ?? toolbarTheme;

  useEffect(() => {
    fetch('./index.json')
      .then((response) => response.json())
      .then((index: StoryIndex) => setEntries(Object.values(index.entries)))
      .catch(() => setEntries('failed'));
  }, []);

  if (!entries) return <p>Reading the stories…</p>;
  if (entries === 'failed') {
    return <Alert tone="critical">The story index did not load. Reload the page.</Alert>;
  }

  const routes = catalogue(entries);
  const hrefOf = (id: string) =>
    `./?path=/story/${id}&globals=theme:${theme};viewport.value:${width}`;

  return (
    <div className={`sb-unstyled ${styles.page}`} lang="en">
      <div className={styles.toolbar}>
        <strong className={styles.total}>
          {routes.filter(({ path }) => path).length} routes, {entries.filter(isScreenStory).length}{' '}
          states
        </strong>
        Open links in
        <Choice label="Width" options={WIDTHS} value={width} onChange={setWidth} />
        <Choice label="Theme" options={THEMES} value={theme} onChange={setTheme} />
      </div>
      {routes.map((route) => (
        <RouteCard key={route.path ?? ''} route={route} hrefOf={hrefOf} />
      ))}
    </div>
  );
}
