import { formatDate, type ListingDetail, type PriceInsight } from '@chophien/domain';
import { Flag, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ListingScreen.css';
import { PriceRange } from './PriceRange';
import { SpecList } from './Specs';
import { safetyTips } from './safetyTips';
import { Video } from './Video';

interface DetailsProps {
  listing: ListingDetail;
  insight?: PriceInsight | null;
  videoPlayerUrl?: string;
  onReport?: () => void;
}

function Block({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.block}>
      <Section title={title} size="small">
        {children}
      </Section>
    </div>
  );
}

export function Details({ listing, insight, videoPlayerUrl, onReport }: DetailsProps) {
  const { title, cover, body, video_url } = listing;
  const specs = [
    ...listing.specs,
    { key: 'id', label: 'Mã tin', value: String(listing.id) },
    { key: 'expires_at', label: 'Ngày hết hạn', value: formatDate(listing.expires_at) },
  ];
  // A preview has no id, and its term has not begun.
  const shownSpecs = listing.id ? specs : listing.specs;

  return (
    <div className={styles.details}>
      {body && (
        <Block title="Mô tả">
          <Text keepBreaks>{body}</Text>
        </Block>
      )}
      {insight && (
        <Block title={insight.measure === 'salary' ? 'So sánh mức lương' : 'So sánh giá'}>
          <PriceRange insight={insight} />
        </Block>
      )}
      {video_url && (
        <Block title="Video">
          {videoPlayerUrl && <Video playerUrl={videoPlayerUrl} title={title} poster={cover} />}
          <Link href={video_url} variant="standalone" newTab>
            Xem video trên YouTube
          </Link>
        </Block>
      )}
      {shownSpecs.length > 0 && (
        <Block title="Thông tin chi tiết">
          <SpecList specs={shownSpecs} />
        </Block>
      )}
      <Block title="Lưu ý an toàn">
        <Stack gap={4}>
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
          {onReport && (
            <Inline gap={2}>
              <Button variant="outline" icon={Flag} onPress={onReport}>
                Báo cáo tin này
              </Button>
            </Inline>
          )}
        </Stack>
      </Block>
    </div>
  );
}
