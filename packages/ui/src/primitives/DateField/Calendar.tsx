import { parseDate } from '@internationalized/date';
import {
  Calendar as AriaCalendar,
  CalendarCell,
  CalendarGrid,
  CalendarGridBody,
  CalendarGridHeader,
  CalendarHeaderCell,
} from 'react-aria-components';
import * as styles from './Calendar.css';
import { MonthBar } from './MonthBar';
import type { DayLimits } from './readDay';

export interface CalendarProps extends DayLimits {
  label: string;
  day: string | undefined;
  today: string;
  onPick: (day: string) => void;
}

export function Calendar({ label, day, today, min, max, onPick }: CalendarProps) {
  return (
    <AriaCalendar
      className={styles.calendar}
      aria-label={label}
      autoFocus
      firstDayOfWeek="mon"
      value={day ? parseDate(day) : null}
      defaultFocusedValue={parseDate(day ?? today)}
      minValue={min ? parseDate(min) : null}
      maxValue={max ? parseDate(max) : null}
      onChange={(date) => onPick(date.toString())}
    >
      {({ state }) => (
        <>
          <MonthBar state={state} thisYear={parseDate(today).year} />
          <CalendarGrid className={styles.grid}>
            <CalendarGridHeader>
              {(name) => <CalendarHeaderCell className={styles.weekday}>{name}</CalendarHeaderCell>}
            </CalendarGridHeader>
            <CalendarGridBody>
              {(date) => (
                <CalendarCell
                  date={date}
                  className={styles.day}
                  // React Aria's own "today" follows the device's clock and zone, not Vietnam's.
                  render={(cell) => (
                    <div {...cell} aria-current={date.toString() === today ? 'date' : undefined} />
                  )}
                />
              )}
            </CalendarGridBody>
          </CalendarGrid>
        </>
      )}
    </AriaCalendar>
  );
}
