import { DAILY_ALERT_HOUR, dataOf, PATH, SAVED_SEARCH } from '@chophien/domain';
import { BellPlus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { EditDialog } from './EditDialog';
import type { SavedSearchEdit, SavedSearchesScreenProps } from './props';
import * as styles from './SavedSearchesScreen.css';
import { SearchCard, SearchCardSkeletons } from './SearchCard';

export type { SavedSearchEdit, SavedSearchesScreenProps };

function Searches({ searches, onEdit, onAlertChange }: SavedSearchesScreenProps) {
  if (searches.status === 'loading') return <SearchCardSkeletons />;
  if (searches.status === 'error') {
    return (
      <ErrorState
        title="Không tải được tìm kiếm đã lưu"
        failure={searches.failure}
        onRetry={searches.retry}
      />
    );
  }
  if (searches.data.length === 0) {
    return (
      <EmptyState
        icon={BellPlus}
        title="Bạn chưa lưu tìm kiếm nào"
        action={<ButtonLink href={PATH.search}>Tìm tin đăng</ButtonLink>}
      >
        Tìm thứ bạn cần rồi nhấn nút hình chuông ở trang kết quả. Có tin mới phù hợp là bạn được
        báo.
      </EmptyState>
    );
  }

  return (
    <>
      {searches.data.length >= SAVED_SEARCH.limit && (
        <Alert tone="info">
          {`Bạn đã lưu đủ ${SAVED_SEARCH.limit} tìm kiếm. Muốn lưu thêm, bạn hãy xóa bớt.`}
        </Alert>
      )}
      <Stack as="ul" gap={3}>
        {searches.data.map((search) => (
          <SearchCard key={search.id} {...{ search, onEdit, onAlertChange }} />
        ))}
      </Stack>
      <Text size="small" tone="muted">
        {`“Mỗi sáng” gom tin mới và báo lúc ${DAILY_ALERT_HOUR} giờ. Bạn chọn nhận trên trang hay qua e-mail trong `}
        <Link href={PATH.notificationSettings}>Cài đặt thông báo</Link>.
      </Text>
    </>
  );
}

/** A deleted card takes its button with it, so the focus goes to the heading. */
function useFocusAfterRemoval(count: number | undefined, isEditing: boolean) {
  const heading = useRef<HTMLDivElement>(null);
  const earlier = useRef(0);
  useEffect(() => {
    if (count === undefined || isEditing) return;
    if (count < earlier.current) heading.current?.focus({ preventScroll: true });
    earlier.current = count;
  }, [count, isEditing]);
  return heading;
}

export function SavedSearchesScreen(props: SavedSearchesScreenProps) {
  const count = dataOf(props.searches)?.length;
  const heading = useFocusAfterRemoval(count, props.edit !== null);

  return (
    <Container padded>
      <Stack gap={4}>
        <div ref={heading} tabIndex={-1} className={styles.heading}>
          <Inline gap={2} align="baseline">
            <Heading level={1}>Tìm kiếm đã lưu</Heading>
            {Boolean(count) && <Text tone="muted">{`${count}/${SAVED_SEARCH.limit}`}</Text>}
          </Inline>
        </div>
        <Searches {...props} />
      </Stack>
      {props.edit && <EditDialog {...props} edit={props.edit} />}
    </Container>
  );
}
