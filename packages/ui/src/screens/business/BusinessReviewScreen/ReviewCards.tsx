import {
  ADMIN_PATH,
  BUSINESS_CODE_NAME,
  BUSINESS_TYPE_NAME,
  type BusinessIdentity,
  formatMoment,
  formatPhone,
  isSameIdentity,
  type ReviewedBusiness,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { listHref } from '../../staff/parts/PagedTable';
import { BusinessLogo } from '../parts/BusinessLogo';
import { BusinessStatusBadge } from '../parts/BusinessStatusBadge';

const NONE = 'Không có';

const identityFacts = ({ business_type, name, tax_code }: BusinessIdentity) => [
  { label: 'Tên', value: name },
  { label: 'Loại hình', value: BUSINESS_TYPE_NAME[business_type] },
  { label: BUSINESS_CODE_NAME[business_type], value: tax_code },
];

export function ReviewCards({ business }: { business: ReviewedBusiness }) {
  const { owner, verified, reason, description } = business;

  return (
    <Columns layout="aside" gap={4}>
      <Stack gap={4}>
        <Card>
          <Section title="Hồ sơ đã gửi" size="small">
            <Stack gap={3}>
              {business.logo_url && <BusinessLogo src={business.logo_url} />}
              <Facts
                items={[
                  ...identityFacts(business),
                  { label: 'Địa chỉ', value: business.address },
                  { label: 'Trang web', value: business.website || NONE },
                ]}
              />
              {description && <Text keepBreaks>{description}</Text>}
            </Stack>
          </Section>
        </Card>
        {verified && !isSameIdentity(verified, business) && (
          <Card>
            <Section title="Bản đã xác minh, đang hiển thị" size="small">
              <Facts items={identityFacts(verified)} />
            </Section>
          </Card>
        )}
      </Stack>
      <Card>
        <Section title="Xét duyệt" size="small">
          <Facts
            items={[
              { label: 'Tình trạng', value: <BusinessStatusBadge status={business.status} /> },
              { label: 'Gửi lúc', value: formatMoment(business.submitted_at) },
              {
                label: 'Người gửi',
                value: (
                  <Link href={listHref(ADMIN_PATH.users, { id: owner.id })}>{owner.name}</Link>
                ),
              },
              { label: 'Điện thoại', value: owner.phone ? formatPhone(owner.phone) : NONE },
            ]}
          />
          {reason && <Text size="compact" keepBreaks>{`Lý do của lần xét trước: ${reason}`}</Text>}
        </Section>
      </Card>
    </Columns>
  );
}
