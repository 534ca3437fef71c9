import { type SearchDirectory, searchUrl, type Understood } from '@chophien/domain';
import { useId } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ResultsScreen.css';

interface GuessChipsProps {
  guesses: NonNullable<Understood['guesses']>;
  directory: SearchDirectory;
}

/** The filters that were read from the keywords. They wrap, so that none acts unseen. */
export function GuessChips({ guesses, directory }: GuessChipsProps) {
  const labelId = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are links, not the fields of a form.
    <div role="group" aria-labelledby={labelId} className={styles.guesses}>
      <Inline gap={2}>
        <Text as="span" id={labelId} size="compact" tone="muted">
          Lọc theo từ khóa:
        </Text>
        {guesses.map(({ kind, label, without }) => (
          <Chip key={kind + label} removeHref={searchUrl(without, directory)}>
            {label}
          </Chip>
        ))}
      </Inline>
    </div>
  );
}
