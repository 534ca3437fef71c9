import {
  formatPhone,
  formatPrice,
  type ShownSeekerProfile,
  seekerChoiceName,
} from '@chophien/domain';
import { type Fact, Facts } from '../../../components/Facts/Facts';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

export interface ProfileSummaryProps {
  /** Its name and phone are null for a reader who may not see them. */
  profile: ShownSeekerProfile;
}

function factsOf(profile: ShownSeekerProfile): Fact[] {
  const { phone, job_types, contract_type, salary } = profile;
  const contact = phone && <Link href={`tel:${phone}`}>{formatPhone(phone)}</Link>;
  return [
    { label: 'Điện thoại', value: contact || 'Đang ẩn' },
    { label: 'Năm sinh', value: String(profile.birth_year) },
    {
      label: 'Ngành nghề',
      value: job_types.map((id) => seekerChoiceName('job_type', id)).join('; '),
    },
    { label: 'Nơi làm việc', value: profile.location },
    {
      label: 'Hình thức',
      value: contract_type ? seekerChoiceName('contract_type', contract_type) : 'Linh hoạt',
    },
    { label: 'Mức lương', value: salary ? `Từ ${formatPrice(salary)}/tháng` : 'Thỏa thuận' },
    { label: 'Kinh nghiệm', value: seekerChoiceName('experience', profile.experience) },
    { label: 'Học vấn', value: seekerChoiceName('education', profile.education) },
    { label: 'Nhận việc', value: seekerChoiceName('readiness', profile.readiness) },
  ];
}

export function Passage({ title, text }: { title: string; text: string }) {
  if (!text) return null;
  return (
    <Stack gap={1}>
      <Text weight="strong">{title}</Text>
      <Text keepBreaks>{text}</Text>
    </Stack>
  );
}

/** It has no heading and no frame, so it fits a card or a dialog. */
export function ProfileSummary({ profile }: ProfileSummaryProps) {
  return (
    <Stack gap={4}>
      <Inline gap={3} wrap={false}>
        <Avatar name={profile.full_name} size="large" />
        <div>
          <Text size="large" weight="strong">
            {profile.full_name ?? 'Ứng viên ẩn danh'}
          </Text>
          <Text tone="muted">{profile.title}</Text>
        </div>
      </Inline>
      <Facts items={factsOf(profile)} />
      <Passage title="Giới thiệu" text={profile.description} />
      <Passage title="Công việc đã làm" text={profile.work_history} />
    </Stack>
  );
}
