import { bandCentre, labelsThatFit } from './axes';
import * as styles from './Chart.css';

/** How many characters fit under the narrowest plot of each kind. CSS shows one of the two rows. */
const CHARACTERS = { narrow: 32, wide: 76 };

/** Nearer to the right edge than this, in percent, a centred label would stick out of the chart. */
const EDGE = 95;

export function LabelRow({ labels, kind }: { labels: readonly string[]; kind: 'narrow' | 'wide' }) {
  return (
    <svg className={styles.labels[kind]} aria-hidden="true">
      {labelsThatFit(labels, CHARACTERS[kind]).map((index) => {
        const centre = bandCentre(index, labels.length);
        const atEdge = centre > EDGE && index === labels.length - 1;
        return (
          <text
            key={index}
            x={`${centre}%`}
            dx={atEdge ? 10 : 0}
            y={18}
            textAnchor={atEdge ? 'end' : 'middle'}
          >
            {labels[index]}
          </text>
        );
      })}
    </svg>
  );
}
