import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button, type CalendarRenderProps } from 'react-aria-components';
import { Icon } from '../Icon/Icon';
import * as styles from './Calendar.css';

const YEARS_BACK = 100;
const YEARS_AHEAD = 10;

interface MonthBarProps {
  state: CalendarRenderProps['state'];
  thisYear: number;
}

function range(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Steps a month at a time, or jumps straight to a far one, as for a date of birth. */
export function MonthBar({ state, thisYear }: MonthBarProps) {
  const { focusedDate: shown, minValue: min, maxValue: max } = state;
  const months = range(
    min?.year === shown.year ? min.month : 1,
    max?.year === shown.year ? max.month : 12,
  );
  const years = range(
    min?.year ?? Math.min(shown.year, thisYear - YEARS_BACK),
    max?.year ?? Math.max(shown.year, thisYear + YEARS_AHEAD),
  );

  return (
    <div className={styles.monthBar}>
      <Button slot="previous" className={styles.step}>
        <Icon of={ChevronLeft} />
      </Button>
      <select
        className={styles.jump}
        aria-label="Tháng"
        value={shown.month}
        onChange={({ target }) => state.setFocusedDate(shown.set({ month: Number(target.value) }))}
      >
        {months.map((month) => (
          <option key={month} value={month}>
            Tháng {month}
          </option>
        ))}
      </select>
      <select
        className={styles.jump}
        aria-label="Năm"
        value={shown.year}
        onChange={({ target }) => state.setFocusedDate(shown.set({ year: Number(target.value) }))}
      >
        {years.map((year) => (
          <option key={year}>{year}</option>
        ))}
      </select>
      <Button slot="next" className={styles.step}>
        <Icon of={ChevronRight} />
      </Button>
    </div>
  );
}
