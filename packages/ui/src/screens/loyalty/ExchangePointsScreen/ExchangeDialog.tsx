import {
  type Failure,
  formatPoints,
  giftTitle,
  type LoyaltyGift,
  PATH,
  type PointExchange,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { CopyButton } from '../../../primitives/CopyButton/CopyButton';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { giftTerms } from './GiftCard';

/** The gift that the user has picked, and how its exchange stands. */
export interface ExchangeState {
  gift: LoyaltyGift;
  busy?: boolean;
  failure?: Failure | null;
  result?: PointExchange | null;
}

interface Props extends ExchangeState {
  points: number;
  onConfirm: () => void;
  onClose: () => void;
}

function Received({
  gift,
  result,
  onClose,
}: Pick<Props, 'gift' | 'onClose'> & { result: PointExchange }) {
  const code = result.coupon_code;
  const next = (
    <ButtonLink href={code ? PATH.coupons : PATH.myListings}>
      {code ? 'Xem mã giảm giá' : 'Chọn tin để đẩy'}
    </ButtonLink>
  );

  return (
    <Dialog title="Đã đổi quà" onClose={onClose} actions={next}>
      <Stack gap={3}>
        <Alert tone="positive">
          {`${giftTitle(gift)} đã vào tài khoản. Bạn còn ${formatPoints(result.points)} điểm.`}
        </Alert>
        {code && (
          <Inline gap={1} justify="center">
            <Text size="large" weight="strong">
              {code}
            </Text>
            <CopyButton value={code} label="Sao chép mã" />
          </Inline>
        )}
      </Stack>
    </Dialog>
  );
}

export function ExchangeDialog({ gift, points, result, ...dialog }: Props) {
  if (result) return <Received gift={gift} result={result} onClose={dialog.onClose} />;

  return (
    <ConfirmDialog
      title={`Đổi lấy ${giftTitle(gift).toLowerCase()}?`}
      confirmLabel={`Đổi ${formatPoints(gift.points)} điểm`}
      {...dialog}
    >
      <Stack gap={3}>
        <Text>{`${giftTerms(gift)} Quà đã đổi không trả lại được.`}</Text>
        <Facts
          items={[
            { label: 'Điểm hiện có', value: formatPoints(points) },
            { label: 'Đổi quà', value: formatPoints(-gift.points) },
            { label: 'Còn lại', value: formatPoints(points - gift.points), strong: true },
          ]}
        />
      </Stack>
    </ConfirmDialog>
  );
}
