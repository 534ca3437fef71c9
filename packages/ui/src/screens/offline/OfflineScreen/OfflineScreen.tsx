import { formatNumber, PATH, type SavedCopy } from '@chophien/domain';
import { Heart, RotateCw, WifiOff } from 'lucide-react';
import { ListingList } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Stack } from '../../../primitives/Stack/Stack';
import { CopyNotice } from '../parts/CopyNotice';

export interface OfflineScreenProps {
  /** How many favorites can be read on this device. */
  favoriteCount: number;
  /** The copies of the listings that were viewed last, newest first. */
  viewed: readonly SavedCopy[];
  /** Says that the login has not been lost. */
  loggedIn: boolean;
  /** Called by "Thử lại". */
  onRetry: () => void;
}

/** Stands in for any page that needs the network, and leads to what can be read without it. */
export function OfflineScreen({ favoriteCount, viewed, loggedIn, onRetry }: OfflineScreenProps) {
  const hasFavorites = favoriteCount > 0;

  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <EmptyState
          level={1}
          icon={WifiOff}
          title="Không có kết nối"
          action={
            <>
              {hasFavorites && (
                <ButtonLink href={PATH.favorites} icon={Heart}>
                  {`Xem ${formatNumber(favoriteCount)} tin đã lưu`}
                </ButtonLink>
              )}
              <Button
                variant={hasFavorites ? 'outline' : 'filled'}
                icon={RotateCw}
                onPress={onRetry}
              >
                Thử lại
              </Button>
            </>
          }
        >
          {`${loggedIn ? 'Bạn vẫn đang đăng nhập. ' : ''}Trang này sẽ tự mở khi có mạng trở lại.`}
        </EmptyState>
        {viewed.length > 0 && (
          <Section title="Tin bạn đã xem">
            <CopyNotice copies={viewed} />
            <ListingList listings={viewed.map(({ listing }) => listing)} />
          </Section>
        )}
      </Stack>
    </Container>
  );
}
