import { MESSAGES, OWN_JOB_REFUSAL, PATH } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Standing } from '../parts/Standing';
import type { ApplyDialogProps } from './props';

const BARRIER = {
  expired: MESSAGES.expiredListing,
  own: OWN_JOB_REFUSAL,
};

/** What the dialog says when there is nothing to fill in. */
export function Outcome({ jobTitle, barrier, standing, justSent }: ApplyDialogProps) {
  return (
    <Stack gap={3}>
      <Text weight="strong">{jobTitle}</Text>
      {standing?.status ? (
        <>
          <Standing status={standing.status} isRead={standing.is_read} />
          {justSent && (
            <Alert tone="positive">Bạn sẽ nhận được thông báo khi nhà tuyển dụng trả lời.</Alert>
          )}
        </>
      ) : (
        barrier && <Alert tone="caution">{BARRIER[barrier]}</Alert>
      )}
    </Stack>
  );
}

export function OutcomeLink({ barrier, standing }: ApplyDialogProps) {
  if (standing?.applied)
    return <ButtonLink href={PATH.jobseeker}>Xem việc đã ứng tuyển</ButtonLink>;
  if (barrier === 'own') return <ButtonLink href={PATH.applications}>Xem hồ sơ đã nhận</ButtonLink>;
  return <ButtonLink href={PATH.jobs}>Tìm việc khác</ButtonLink>;
}
