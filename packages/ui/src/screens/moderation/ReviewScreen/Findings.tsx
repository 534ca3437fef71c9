import { type ListingReview, SCREENING_FLAG_NAMES, type ScreeningFlag } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { prose, quote } from '../parts/parts.css';
import { ReportSummary } from '../parts/ReportSummary';
import { Evidence } from './Evidence';

/** The shortest first, so that a long text hides nothing below it. */
const KINDS = ['banned_word', 'absurd_price', 'reused_photo', 'duplicate_text'] as const;

/** A word that stands in the text twice is one finding. */
function keyOf(flag: ScreeningFlag): string {
  if (flag.kind === 'banned_word') return flag.term;
  return flag.kind === 'reused_photo' ? flag.photo_id : flag.kind;
}

function Finding({ name, children }: { name: string; children: ReactNode }) {
  return (
    <Stack gap={2}>
      <div>
        <Badge tone="caution">{name}</Badge>
      </div>
      {children}
    </Stack>
  );
}

export function Findings({ review }: { review: ListingReview }) {
  const { rejection, reports, status } = review;
  const flags = [...new Map(review.flags.map((flag) => [keyOf(flag), flag])).values()];

  return (
    <Card as="section">
      <div className={prose}>
        <Stack gap={4}>
          <Heading level={2} size={3}>
            {status === 'waiting' ? 'Vì sao tin cần duyệt' : 'Dấu hiệu đã ghi nhận'}
          </Heading>
          {rejection !== null && (
            <Finding name={status === 'waiting' ? 'Đã sửa sau khi bị từ chối' : 'Lý do từ chối'}>
              <div className={quote}>
                <Text size="compact" keepBreaks>
                  {rejection}
                </Text>
              </div>
            </Finding>
          )}
          {reports && (
            <Finding name="Bị báo cáo">
              <ReportSummary reports={reports} />
            </Finding>
          )}
          {KINDS.filter((kind) => flags.some((flag) => flag.kind === kind)).map((kind) => (
            <Finding key={kind} name={SCREENING_FLAG_NAMES[kind]}>
              {flags
                .filter((flag) => flag.kind === kind)
                .map((flag) => (
                  <Evidence key={keyOf(flag)} flag={flag} review={review} />
                ))}
            </Finding>
          ))}
          {flags.length === 0 && (
            <Text size="compact" tone="muted">
              Bộ lọc tự động không thấy gì trong bản này.
            </Text>
          )}
        </Stack>
      </div>
    </Card>
  );
}
