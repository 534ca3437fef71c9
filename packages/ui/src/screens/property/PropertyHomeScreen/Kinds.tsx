import { categoryOfDeal, formatTotal, searchUrl } from '@chophien/domain';
import {
  BedSingle,
  Building2,
  Fence,
  House,
  LandPlot,
  type LucideIcon,
  Store,
  Warehouse,
} from 'lucide-react';
import { Section } from '../../../components/Section/Section';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Icon } from '../../../primitives/Icon/Icon';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import type { PropertyHomeScreenProps } from './props';
import * as styles from './tiles.css';

/** By name, which a kind keeps between sale and rent while its id differs. */
const ICONS: Record<string, LucideIcon> = {
  'Căn hộ, chung cư': Building2,
  'Biệt thự': Fence,
  Đất: LandPlot,
  'Phòng trọ': BedSingle,
  'Văn phòng, mặt bằng': Store,
  'Kho, xưởng': Warehouse,
};

const TITLE = 'Loại bất động sản';

/** "chung cư" is one word, and must not be split over two lines. */
function breakAtCommas(name: string): string {
  return name.replace(/([^,]) /g, '$1\u00a0');
}

export function Kinds({ home, view, directory }: PropertyHomeScreenProps) {
  if (home.status === 'error') {
    return (
      <ErrorState title="Không tải được tin nhà đất" failure={home.failure} onRetry={home.retry} />
    );
  }
  if (home.status === 'loading') {
    return (
      <Section title={TITLE}>
        <div className={styles.kinds}>
          {[1, 2, 3, 4, 5, 6].map((key) => (
            <div key={key} className={styles.kindSpace}>
              <Skeleton shape="fill" />
            </div>
          ))}
        </div>
        <VisuallyHidden role="status">Đang tải tin nhà đất</VisuallyHidden>
      </Section>
    );
  }

  const { kinds, total, total_is_exact } = home.data;
  const all = {
    label: `Xem ${formatTotal(total, total_is_exact)} tin`,
    url: searchUrl({ category_id: categoryOfDeal(view.deal) }, directory),
  };
  // A sample that held none of a kind does not show that there are none.
  const none = total_is_exact ? 'Chưa có tin' : 'Xem tin';

  return (
    <Section title={TITLE} more={total > 0 ? all : undefined}>
      <ul className={styles.kinds}>
        {kinds.map((kind) => (
          <li key={kind.id} className={styles.kindSpace}>
            <Anchor href={kind.url} className={styles.kind}>
              <span className={styles.emblem}>
                <Icon of={ICONS[kind.name] ?? House} size="large" />
              </span>
              <Text as="span" size="compact" weight="strong">
                {breakAtCommas(kind.name)}
              </Text>
              <Text as="span" size="small" tone="muted">
                {kind.total > 0 ? `${formatTotal(kind.total, total_is_exact)} tin` : none}
              </Text>
            </Anchor>
          </li>
        ))}
      </ul>
    </Section>
  );
}
