import {
  type Candidate,
  type CandidatePurchase,
  candidateUrl,
  formatDate,
  formatPhone,
  formatPrice,
  formatTimeAgo,
  READINESS,
} from '@chophien/domain';
import { Lock, LockOpen } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { PersonRow } from '../parts/PersonRow';
import { profileLine } from '../parts/profileLine';

function Access({ is_bought, application_id }: Candidate) {
  if (is_bought)
    return (
      <Badge tone="brand" icon={LockOpen}>
        Đã mở liên hệ
      </Badge>
    );
  if (application_id) return <Badge tone="info">Đã ứng tuyển</Badge>;
  return <Badge icon={Lock}>Liên hệ đang ẩn</Badge>;
}

export function CandidateRow({ candidate }: { candidate: Candidate }) {
  const { id, profile, updated_at } = candidate;
  const { full_name, title, salary, readiness, description } = profile;
  const now = useNow();
  const wishes = [
    salary ? `Từ ${formatPrice(salary)}/tháng` : 'Lương thỏa thuận',
    readiness === READINESS.readyNow && 'Đi làm ngay',
  ];

  return (
    <PersonRow
      name={full_name}
      title={full_name ? `${title} · ${full_name}` : title}
      href={candidateUrl(id)}
      standing={
        <>
          <Access {...candidate} />
          <Text size="small" tone="muted">
            {formatTimeAgo(updated_at, now)}
          </Text>
        </>
      }
    >
      <Text size="compact" tone="brand" weight="strong">
        {wishes.filter(Boolean).join(' · ')}
      </Text>
      <Text size="small" tone="muted">
        {profileLine(profile)}
      </Text>
      {description && (
        <Text size="compact" lines={2}>
          {description}
        </Text>
      )}
    </PersonRow>
  );
}

export function PurchaseRow({ purchase }: { purchase: CandidatePurchase }) {
  const { candidate, buyer_name, bought_at } = purchase;
  const standing = (
    <Text size="small" tone="muted">{`${buyer_name} mở ngày ${formatDate(bought_at)}`}</Text>
  );
  if (!candidate) {
    return (
      <PersonRow name={null} title="Hồ sơ không còn hiển thị" standing={standing}>
        <Text size="small" tone="muted">
          Ứng viên đã ẩn hoặc xóa hồ sơ. Nếu họ cho hiện lại, bạn không phải trả thêm.
        </Text>
      </PersonRow>
    );
  }

  const { full_name, phone, title } = candidate.profile;
  return (
    <PersonRow
      name={full_name}
      title={full_name ?? title}
      href={candidateUrl(candidate.id)}
      standing={standing}
    >
      <Text size="compact">{[title, phone && formatPhone(phone)].filter(Boolean).join(' · ')}</Text>
      <Text size="small" tone="muted">
        {profileLine(candidate.profile)}
      </Text>
    </PersonRow>
  );
}
