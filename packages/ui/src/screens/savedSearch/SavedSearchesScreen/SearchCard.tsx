import {
  type AlertFrequency,
  formatMatchCount,
  openSavedSearchUrl,
  type SavedSearch,
} from '@chophien/domain';
import { Pencil, Trash2 } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import type { SavedSearchesScreenProps } from './props';
import * as styles from './SavedSearchesScreen.css';

const FREQUENCIES: { id: AlertFrequency; name: string }[] = [
  { id: 'instant', name: 'Ngay' },
  { id: 'daily', name: 'Mỗi sáng' },
  { id: 'off', name: 'Tắt' },
];

interface SearchCardProps extends Pick<SavedSearchesScreenProps, 'onEdit' | 'onAlertChange'> {
  search: SavedSearch;
}

export function SearchCard({ search, onEdit, onAlertChange }: SearchCardProps) {
  const { id, name, criteria, new_count } = search;

  return (
    <Card as="li">
      <div className={styles.layout}>
        <div className={styles.about}>
          <h2 className={styles.name}>
            <Anchor href={openSavedSearchUrl(id)} className={styles.link}>
              {name}
            </Anchor>
          </h2>
          <Text size="compact" tone="muted">
            {criteria.join(' · ')}
          </Text>
          {new_count > 0 ? (
            <Badge tone="brand">{`${formatMatchCount(new_count)} tin mới`}</Badge>
          ) : (
            <Badge>Chưa có tin mới</Badge>
          )}
        </div>
        <div className={styles.alerts}>
          <RadioGroup
            label="Báo tin mới"
            variant="pills"
            choices={FREQUENCIES}
            value={search.alert}
            onChange={(alert) => onAlertChange(id, alert)}
          />
        </div>
        <div className={styles.actions}>
          <Button
            variant="plain"
            icon={Pencil}
            iconOnly
            onPress={() => onEdit({ action: 'rename', search })}
          >
            {`Đổi tên “${name}”`}
          </Button>
          <Button
            variant="plain"
            icon={Trash2}
            iconOnly
            onPress={() => onEdit({ action: 'delete', search })}
          >
            {`Xóa “${name}”`}
          </Button>
        </div>
      </div>
    </Card>
  );
}

export function SearchCardSkeletons() {
  return (
    <Stack gap={3}>
      <VisuallyHidden role="status">Đang tải tìm kiếm đã lưu</VisuallyHidden>
      {[1, 2, 3].map((key) => (
        <Card key={key}>
          <div className={styles.layout}>
            <Stack gap={1}>
              <Skeleton width="half" />
              <Skeleton width="long" />
              <Skeleton width="short" />
            </Stack>
            <div className={styles.alerts}>
              <Skeleton width="short" />
              <Skeleton shape="control" />
            </div>
          </div>
        </Card>
      ))}
    </Stack>
  );
}
