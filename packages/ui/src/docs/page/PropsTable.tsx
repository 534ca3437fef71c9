import { Heading, Markdown } from '@storybook/addon-docs/blocks';
import * as styles from './page.css';
import type { DocsStory } from './storyKinds';

/** What react-docgen records of a prop. Storybook's own table cuts its type down to "union". */
interface PropDoc {
  required?: boolean;
  description?: string;
  tsType?: { name: string; raw?: string };
  defaultValue?: { value: string };
}

function typeText({ tsType }: PropDoc, example: unknown) {
  // react-docgen has no name for a `readonly` array.
  if (tsType?.name === 'unknown') return Array.isArray(example) ? 'array' : undefined;
  return (tsType?.raw ?? tsType?.name)?.replace(/^\s*\|\s*/, '');
}

export function PropsTable({ story }: { story: DocsStory }) {
  const documented: Record<string, PropDoc> = story.component?.__docgenInfo?.props ?? {};
  const props = Object.entries(documented).sort(
    ([, a], [, b]) => Number(Boolean(b.required)) - Number(Boolean(a.required)),
  );

  return (
    <>
      <Heading>Props</Heading>
      {props.length === 0 ? (
        <p>It takes none.</p>
      ) : (
        <table className={styles.props}>
          <thead>
            <tr>
              <th>Name</th>
              <th>What it does</th>
              <th>Type</th>
            </tr>
          </thead>
          <tbody>
            {props.map(([name, prop]) => (
              <tr key={name}>
                <td>
                  <strong>{name}</strong>
                  {prop.required && <small className={styles.note}>required</small>}
                </td>
                <td>
                  <Markdown options={{ forceInline: true }}>{prop.description ?? ''}</Markdown>
                </td>
                <td>
                  <code className={`sb-unstyled ${styles.type}`}>
                    {typeText(prop, story.initialArgs[name])}
                  </code>
                  {prop.defaultValue && (
                    <small className={styles.note}>Default: {prop.defaultValue.value}</small>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
