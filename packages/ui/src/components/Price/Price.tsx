import { formatExactPrice, formatPricing, PRICE_UNIT_SUFFIX, type Pricing } from '@chophien/domain';
import { Text } from '../../primitives/Text/Text';
import * as styles from './Price.css';

export interface PriceProps {
  /** A listing, or just its price fields. */
  of: Pricing;
  /** 16 px, 16 to 18 px, or 24 px. */
  size?: 'small' | 'medium' | 'large';
  /** Adds every digit, where the short form has cut some or spelt them as a word. */
  exact?: boolean;
}

function exactText({ price, price_unit, currency, salary }: Pricing): string | null {
  if (price === null || salary || currency !== 'VND' || price <= 1000) return null;
  return formatExactPrice(price) + PRICE_UNIT_SUFFIX[price_unit];
}

export function Price({ of: pricing, size = 'medium', exact }: PriceProps) {
  const [amount, unit] = formatPricing(pricing).split('/');
  const digits = exact && exactText(pricing);

  return (
    <span className={styles.price}>
      <span className={styles.amount({ size })}>
        {amount}
        {unit && <span className={styles.unit}>{`/${unit}`}</span>}
      </span>
      {digits && (
        <Text as="span" size="small" tone="muted">
          {digits}
        </Text>
      )}
    </span>
  );
}
