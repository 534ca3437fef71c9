import { formatDate, type ListingDetail } from '@chophien/domain';
import { CirclePlay, ShieldCheck } from 'lucide-react';
import { Section } from '../../../components/Section/Section';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ListingScreen.css';
import { SpecList } from './Specs';
import { safetyTips } from './safetyTips';

export function Details({ listing }: { listing: ListingDetail }) {
  const { body, video_url } = listing;
  const specs = [
    ...listing.specs,
    { key: 'id', label: 'Mã tin', value: String(listing.id) },
    { key: 'expires_at', label: 'Ngày hết hạn', value: formatDate(listing.expires_at) },
  ];

  return (
    <div className={styles.details}>
      {(body || video_url) && (
        <div className={styles.block}>
          <Section title="Mô tả" size="small">
            {body && <Text keepBreaks>{body}</Text>}
            {video_url && (
              <Link href={video_url} variant="standalone" newTab>
                <Inline as="span" gap={2}>
                  <Icon of={CirclePlay} />
                  Xem video trên YouTube
                </Inline>
              </Link>
            )}
          </Section>
        </div>
      )}
      <div className={styles.block}>
        <Section title="Thông tin chi tiết" size="small">
          <SpecList specs={specs} />
        </Section>
      </div>
      <div className={styles.block}>
        <Section title="Lưu ý an toàn" size="small">
          <Stack as="ul" gap={2}>
            {safetyTips(listing.category_id).map((tip) => (
              <li key={tip} className={styles.fact}>
                <Text as="span" tone="brand">
                  <Icon of={ShieldCheck} />
                </Text>
                {tip}
              </li>
            ))}
          </Stack>
        </Section>
      </div>
    </div>
  );
}
