import {
  FAILURE_CODE,
  formatMoment,
  REJECTED_APPLICATION_DAYS,
  type ReceivedApplication,
} from '@chophien/domain';
import { FileX } from 'lucide-react';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PendingCard } from '../../business/parts/BusinessSheet';
import { Passage, ProfileSummary } from '../../seeker/ProfileSummary/ProfileSummary';
import { ApplicationStatusBadge } from '../parts/ApplicationStatusBadge';
import { Answers } from './Answers';
import type { ApplicationsScreenProps } from './props';

function Sent({ job, recruiter, status, created_at, profile, note }: ReceivedApplication) {
  return (
    <>
      <Stack gap={1}>
        <Text weight="strong">{job.url ? <Link href={job.url}>{job.title}</Link> : job.title}</Text>
        <Inline gap={2}>
          <ApplicationStatusBadge status={status} />
          <Text size="small" tone="muted">
            {`Gửi ${recruiter.name} lúc ${formatMoment(created_at)}`}
          </Text>
        </Inline>
      </Stack>
      <ProfileSummary profile={profile} />
      <Passage title="Lời nhắn" text={note} />
    </>
  );
}

export function ApplicationDialog({ opened, onMove, onClose }: ApplicationsScreenProps) {
  const isGone = opened.status === 'error' && opened.failure.code === FAILURE_CODE.notFound;

  return (
    <Dialog title="Hồ sơ ứng tuyển" onClose={onClose}>
      {isGone ? (
        <EmptyState icon={FileX} title="Hồ sơ này không còn nữa" level={3}>
          {`Có thể ứng viên đã xóa tài khoản, hồ sơ đã bị từ chối hơn ${REJECTED_APPLICATION_DAYS} ngày, hoặc tin thuộc về người không còn trong nhóm của bạn.`}
        </EmptyState>
      ) : (
        <PendingCard remote={opened} />
      )}
      {opened.status === 'ready' && (
        <Stack gap={4}>
          <Sent {...opened.data} />
          <Answers application={opened.data} onMove={onMove} />
        </Stack>
      )}
    </Dialog>
  );
}
