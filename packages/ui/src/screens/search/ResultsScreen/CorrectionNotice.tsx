import { type SearchDirectory, type SearchFilters, searchUrl } from '@chophien/domain';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ResultsScreen.css';

interface CorrectionNoticeProps {
  filters: SearchFilters;
  directory: SearchDirectory;
}

/** Stands under the title, which shows the corrected words. */
export function CorrectionNotice({ filters, directory }: CorrectionNoticeProps) {
  return (
    <div role="status" className={styles.correction}>
      <Text size="compact" tone="muted">
        Từ khóa đã được sửa chính tả.{' '}
        <Link href={searchUrl({ ...filters, spelling: 'typed' }, directory)}>
          {`Tìm đúng “${filters.q}”`}
        </Link>
      </Text>
    </div>
  );
}
