import { type SearchDirectory, searchUrl, type Understood } from '@chophien/domain';
import { Chip } from '../../../primitives/Chip/Chip';
import * as styles from './ResultsScreen.css';

interface GuessChipsProps {
  guesses: NonNullable<Understood['guesses']>;
  directory: SearchDirectory;
}

/** The filters that were read from the keywords. Removing one takes its words out of the search. */
export function GuessChips({ guesses, directory }: GuessChipsProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are links, not the fields of a form.
    <div role="group" aria-label="Lọc theo từ khóa" className={styles.chipRun}>
      {guesses.map(({ kind, label, without }) => (
        <Chip key={kind + label} removeHref={searchUrl(without, directory)}>
          {label}
        </Chip>
      ))}
    </div>
  );
}
