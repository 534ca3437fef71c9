import {
  formatExactPrice,
  type LoyaltyStanding,
  nextRankTier,
  RANK_MONTHS,
  RANK_TIERS,
  RANK_WARNING_DAYS,
  rankForSpend,
  USER_TYPE,
  USER_TYPES,
} from '@chophien/domain';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Alert } from '../../../primitives/Alert/Alert';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Progress } from '../../../primitives/Progress/Progress';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

function FallWarning({ spend, lapsing_spend }: LoyaltyStanding) {
  const rank = rankForSpend(spend);
  const needed = RANK_TIERS.find(({ id }) => id === rank)?.min_spend ?? 0;
  const missing = needed - (spend - lapsing_spend);
  if (missing <= 0) return null;

  return (
    <Alert tone="caution">
      {`Trong ${RANK_WARNING_DAYS} ngày tới, ${formatExactPrice(lapsing_spend)} chi tiêu cũ không còn được tính. Bạn cần chi thêm ${formatExactPrice(missing)} để giữ hạng ${USER_TYPES[rank].title}.`}
    </Alert>
  );
}

export function RankProgress({ standing }: { standing: LoyaltyStanding }) {
  const { user_type_id, spend } = standing;
  const next = nextRankTier(spend);

  if (user_type_id === USER_TYPE.agent) {
    return (
      <Stack gap={2} align="start">
        <RankBadge userTypeId={user_type_id} />
        <Text>Tài khoản đại lý nhận hoa hồng thay cho hạng, và vẫn được tích điểm.</Text>
      </Stack>
    );
  }
  return (
    <Stack gap={3}>
      <Stack gap={2} align="start">
        <RankBadge userTypeId={user_type_id} />
        <Heading level={2}>
          {next
            ? `Chi thêm ${formatExactPrice(next.min_spend - spend)} để lên hạng ${USER_TYPES[next.id].title}`
            : 'Bạn đang ở hạng cao nhất'}
        </Heading>
      </Stack>
      <Progress label="Tiến độ lên hạng" value={next ? spend / next.min_spend : 1} />
      <Inline gap={2} justify="between">
        <Text size="small" tone="muted">
          {`Đã chi ${formatExactPrice(spend)} trong ${RANK_MONTHS} tháng`}
        </Text>
        {next && (
          <Text size="small" tone="muted">
            {`Mốc ${formatExactPrice(next.min_spend)}: giảm ${next.discount_percent}%`}
          </Text>
        )}
      </Inline>
      <FallWarning {...standing} />
    </Stack>
  );
}
