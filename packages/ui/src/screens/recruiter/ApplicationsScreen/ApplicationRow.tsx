import { formatTimeAgo, type ReceivedApplication } from '@chophien/domain';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { ApplicationStatusBadge } from '../parts/ApplicationStatusBadge';
import { PersonRow } from '../parts/PersonRow';
import * as styles from '../parts/PersonRow.css';
import { profileLine } from '../parts/profileLine';

interface ApplicationRowProps {
  application: ReceivedApplication;
  href: string;
}

export function ApplicationRow({ application, href }: ApplicationRowProps) {
  const { profile, job, status, read_at, created_at } = application;
  const now = useNow();

  return (
    <PersonRow
      name={profile.full_name}
      title={profile.full_name}
      href={href}
      standing={
        <>
          {read_at ? (
            <ApplicationStatusBadge status={status} />
          ) : (
            <span className={styles.unread}>Chưa đọc</span>
          )}
          <Text size="small" tone="muted">
            {formatTimeAgo(created_at, now)}
          </Text>
        </>
      }
    >
      <Text size="compact" lines={2}>{`Ứng tuyển: ${job.title}`}</Text>
      <Text size="small" tone="muted">
        {profileLine(profile)}
      </Text>
    </PersonRow>
  );
}
