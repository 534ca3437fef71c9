import { formatNumber, PATH, type SavedCopy } from '@chophien/domain';
import { WifiOff } from 'lucide-react';
import { ListingList } from '../../../components/ListingList/ListingList';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { CopyNotice } from '../parts/CopyNotice';

export interface FavoriteCopiesScreenProps {
  /** The favorites that can be read on this device, the last saved first. */
  copies: readonly SavedCopy[];
  /** How many more there are, of which the device has no copy. */
  missing: number;
  /** Whether there are viewed listings to turn to when there is no favorite. */
  hasViewed: boolean;
}

/** The favorites without a network. */
export function FavoriteCopiesScreen({ copies, missing, hasViewed }: FavoriteCopiesScreenProps) {
  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Inline gap={2} align="baseline">
          <Heading level={1}>Tin đã lưu</Heading>
          {copies.length > 0 && <Text tone="muted">{`${formatNumber(copies.length)} tin`}</Text>}
        </Inline>
        {copies.length === 0 ? (
          <EmptyState
            icon={WifiOff}
            title="Chưa có bản lưu nào trên máy"
            action={hasViewed && <ButtonLink href={PATH.home}>Mở các tin đã xem</ButtonLink>}
          >
            Đang mất kết nối. Danh sách sẽ tự mở khi có mạng trở lại.
          </EmptyState>
        ) : (
          <>
            <CopyNotice copies={copies} />
            <ListingList listings={copies.map(({ listing }) => listing)} priority />
            {missing > 0 && (
              <Text tone="muted">{`Còn ${formatNumber(missing)} tin chỉ xem được khi có mạng.`}</Text>
            )}
          </>
        )}
      </Stack>
    </Container>
  );
}
