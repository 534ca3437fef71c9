import { describeRanks, formatPrice, RANK_MONTHS, type UserTypeId } from '@chophien/domain';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './RankTable.css';

/** Three short columns fit a phone, where `DataTable` would make six cards. */
export function RankTable({ current }: { current?: UserTypeId }) {
  const ranks = describeRanks();
  const firstWithPushUps = ranks.find(({ monthly_push_ups }) => monthly_push_ups > 0);

  return (
    <Card as="section">
      <Stack gap={2}>
        <Heading level={2} size={3}>
          Quyền lợi theo hạng
        </Heading>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Hạng</th>
              <th scope="col">{`Chi ${RANK_MONTHS} tháng`}</th>
              <th scope="col">Giảm giá</th>
            </tr>
          </thead>
          <tbody>
            {ranks.map(({ id, min_spend, discount_percent }) => (
              <tr key={id} aria-current={id === current || undefined}>
                <th scope="row">
                  <RankBadge userTypeId={id} />
                </th>
                <td>{min_spend > 0 ? `Từ ${formatPrice(min_spend)}` : 'Bất kỳ'}</td>
                <td>{discount_percent > 0 ? `${discount_percent}%` : 'Không'}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {firstWithPushUps && (
          <Text size="small" tone="muted">
            {`Từ hạng ${firstWithPushUps.title}, mỗi tháng bạn được nhận ${firstWithPushUps.monthly_push_ups} lượt đẩy tin miễn phí.`}
          </Text>
        )}
      </Stack>
    </Card>
  );
}
