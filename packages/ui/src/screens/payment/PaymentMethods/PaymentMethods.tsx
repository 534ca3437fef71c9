import { PAYMENT_PROVIDER_NAME, type PaymentMethod, type PaymentProvider } from '@chophien/domain';
import { CreditCard, Landmark, type LucideIcon, QrCode, Smartphone, Wallet } from 'lucide-react';
import { useId } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { mark } from '../../../primitives/Checkbox/Checkbox.css';
import { FieldGroup } from '../../../primitives/Field/Field';
import { Icon } from '../../../primitives/Icon/Icon';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PaymentMethods.css';

const LOOKS: Record<PaymentProvider, { icon: LucideIcon; hint: string }> = {
  momo: { icon: Wallet, hint: 'Xác nhận trong ứng dụng MoMo' },
  zalopay: { icon: Smartphone, hint: 'Xác nhận trong ZaloPay hoặc Zalo' },
  vnpay: { icon: CreditCard, hint: 'Thẻ ATM, thẻ quốc tế, VNPAY-QR' },
  payos: { icon: Landmark, hint: 'Chuyển khoản tại trang của payOS' },
  vietqr: { icon: QrCode, hint: 'Quét mã bằng ứng dụng ngân hàng' },
};

export interface PaymentMethodsProps {
  /** The ways to pay that are switched on. */
  methods: readonly PaymentMethod[];
  /** The chosen one. */
  value: PaymentProvider | null;
  /** Called with the one that was chosen. */
  onChange: (provider: PaymentProvider) => void;
}

export function PaymentMethods({ methods, value, onChange }: PaymentMethodsProps) {
  const groupName = useId();
  if (methods.length === 0) {
    return <Alert tone="caution">Hiện chưa có cách thanh toán nào. Bạn hãy quay lại sau.</Alert>;
  }

  const isSimulated = methods.some(({ provider, simulated }) => simulated && provider === value);
  const hint = isSimulated
    ? 'Bản dùng thử: cách này được mô phỏng, không trừ tiền thật.'
    : undefined;
  return (
    <FieldGroup label="Cách thanh toán" hint={hint}>
      <div className={styles.methods}>
        {methods.map(({ provider }) => (
          <label key={provider} className={styles.method}>
            <Icon of={LOOKS[provider].icon} />
            <span className={styles.words}>
              <Text as="span" weight="strong">
                {PAYMENT_PROVIDER_NAME[provider]}
              </Text>{' '}
              <Text as="span" size="small" tone="muted">
                {LOOKS[provider].hint}
              </Text>
            </span>
            <input
              type="radio"
              className={mark}
              name={groupName}
              checked={provider === value}
              onChange={() => onChange(provider)}
            />
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
