import { formatDate, formatTimeAgo, type OwnApplication } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { Passage, ProfileSummary } from '../ProfileSummary/ProfileSummary';
import { Standing } from '../parts/Standing';

export function ApplicationCard({ application }: { application: OwnApplication }) {
  const { job, profile, note, status, read_at, created_at } = application;
  const [isOpen, setIsOpen] = useState(false);
  const sent = `Ứng tuyển ${formatTimeAgo(created_at, useNow()).toLowerCase()}`;

  return (
    <Card as="li">
      <Stack gap={2}>
        <div>
          <Text weight="strong">
            {job.url ? (
              <Link href={job.url} variant="standalone">
                {job.title}
              </Link>
            ) : (
              job.title
            )}
          </Text>
          <Text size="small" tone="muted">
            {job.is_open ? job.location : `${job.location} · Đã ngừng tuyển`}
          </Text>
        </div>
        <Standing status={status} isRead={read_at !== null} />
        <Inline gap={2} justify="between">
          <Text size="small" tone="muted">
            {sent}
          </Text>
          <Button variant="outline" onPress={() => setIsOpen(true)}>
            Hồ sơ đã gửi<VisuallyHidden>{`: ${job.title}`}</VisuallyHidden>
          </Button>
        </Inline>
      </Stack>
      {isOpen && (
        <Dialog title="Hồ sơ đã gửi" onClose={() => setIsOpen(false)}>
          <Stack gap={4}>
            <Text tone="muted">{`Gửi ngày ${formatDate(created_at)} cho tin “${job.title}”.`}</Text>
            <ProfileSummary profile={profile} />
            <Passage title="Lời nhắn" text={note} />
          </Stack>
        </Dialog>
      )}
    </Card>
  );
}
