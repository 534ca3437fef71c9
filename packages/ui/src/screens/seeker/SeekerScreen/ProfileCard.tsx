import { formatDate, maskSeekerProfile, type OwnSeekerProfile, PATH } from '@chophien/domain';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { ProfileSummary } from '../ProfileSummary/ProfileSummary';
import { FindableSwitch } from '../parts/FindableSwitch';

export interface ProfileActions {
  /** Called by the switch. It settles once `profile` is up to date. */
  onFindableChange: (isFindable: boolean) => Attempt;
  /** Called once deleting the profile is confirmed. */
  onDelete: () => Attempt;
}

function Preview({ profile, onClose }: { profile: OwnSeekerProfile; onClose: () => void }) {
  const [masked, setMasked] = useState(false);
  return (
    <Dialog title="Hồ sơ của bạn" onClose={onClose}>
      <Stack gap={3}>
        <Checkbox
          label="Xem như nhà tuyển dụng chưa mua quyền liên hệ"
          checked={masked}
          onChange={setMasked}
        />
        <ProfileSummary profile={masked ? maskSeekerProfile(profile) : profile} />
      </Stack>
    </Dialog>
  );
}

function Deletion({ onDelete, onClose }: { onDelete: () => Attempt; onClose: () => void }) {
  const { busy, failure, attempt } = useAttempt(onClose);
  return (
    <ConfirmDialog
      title="Xóa hồ sơ tìm việc?"
      confirmLabel="Xóa hồ sơ"
      critical
      {...{ busy, failure, onClose }}
      onConfirm={() => attempt(onDelete)}
    >
      Nhà tuyển dụng sẽ không tìm thấy bạn nữa. Những nơi bạn đã ứng tuyển vẫn giữ bản hồ sơ đã
      nhận.
    </ConfirmDialog>
  );
}

export function ProfileCard({
  profile,
  ...actions
}: ProfileActions & { profile: OwnSeekerProfile }) {
  const [dialog, setDialog] = useState<'preview' | 'delete'>();
  const switching = useAttempt();
  const [wanted, setWanted] = useState(false);
  const close = () => setDialog(undefined);

  function setFindable(isFindable: boolean) {
    if (switching.busy) return;
    setWanted(isFindable);
    void switching.attempt(() => actions.onFindableChange(isFindable));
  }

  return (
    <Stack gap={4}>
      <Inline gap={3} wrap={false}>
        <Avatar name={profile.full_name} size="large" />
        <div>
          <Text size="large" weight="strong">
            {profile.full_name}
          </Text>
          <Text>{`${profile.title} · ${profile.location}`}</Text>
          <Text size="small" tone="muted">{`Cập nhật ngày ${formatDate(profile.updated_at)}`}</Text>
        </div>
      </Inline>
      <FindableSwitch
        checked={switching.busy ? wanted : profile.is_findable}
        onChange={setFindable}
      />
      {switching.failure && <Alert tone="critical">{switching.failure.message}</Alert>}
      <Inline gap={2}>
        <ButtonLink href={PATH.createJobseeker} variant="soft" icon={Pencil}>
          Sửa hồ sơ
        </ButtonLink>
        <Button variant="outline" onPress={() => setDialog('preview')}>
          Xem hồ sơ
        </Button>
        <Button variant="plain" onPress={() => setDialog('delete')}>
          Xóa
        </Button>
      </Inline>
      {dialog === 'preview' && <Preview profile={profile} onClose={close} />}
      {dialog === 'delete' && <Deletion onDelete={actions.onDelete} onClose={close} />}
    </Stack>
  );
}
