import { formatMeasured, type PriceInsight } from '@chophien/domain';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PriceRange.css';

/** The room, in percent, that stays free at each end of the scale. */
const MARGIN = 12;

/** Places the amounts on a line, which spans at least a tenth of the median. */
function scaleOf({ value, low, median, high }: PriceInsight) {
  const from = Math.min(value, low, median * 0.95);
  const to = Math.max(value, high, median * 1.05);
  return (amount: number) =>
    `${(MARGIN + ((amount - from) / (to - from)) * (100 - 2 * MARGIN)).toFixed(1)}%`;
}

export function PriceRange({ insight }: { insight: PriceInsight }) {
  const { value, low, median, high, count, basis } = insight;
  const at = scaleOf(insight);
  const figures = [
    { key: styles.key.own, label: 'Tin này', text: formatMeasured(insight, value) },
    { key: styles.key.median, label: 'Mức giữa', text: formatMeasured(insight, median) },
    { key: styles.key.usual, label: 'Khoảng phổ biến', text: formatMeasured(insight, low, high) },
  ];

  return (
    <figure className={styles.figure}>
      <svg className={styles.scale} aria-hidden="true">
        <line className={styles.track} x1="2%" x2="98%" y1="50%" y2="50%" />
        <line className={styles.usual} x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
        <line className={styles.median} x1={at(median)} x2={at(median)} y1="10%" y2="90%" />
        <circle className={styles.own} cx={at(value)} cy="50%" r={9} />
      </svg>
      <dl className={styles.legend}>
        {figures.map(({ key, label, text }) => (
          <div key={label} className={styles.entry}>
            <dt className={key}>{label}</dt>
            <Text as="dd" weight="strong">
              {text}
            </Text>
          </div>
        ))}
      </dl>
      <figcaption className={styles.caption}>
        {`So với ${count} tin đang đăng: ${basis}. Tính theo mức đăng tin, đã bỏ mức bất thường.`}
      </figcaption>
    </figure>
  );
}
