import { CalendarDays } from 'lucide-react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { trailing } from '../Field/control.css';
import { Icon } from '../Icon/Icon';
import { InVietnamese } from '../InVietnamese/InVietnamese';
import { fittedPopover } from '../Menu/Menu.css';
import { sheetTitle } from '../Select/Select.css';
import { Calendar, type CalendarProps } from './Calendar';
import * as styles from './Calendar.css';

export function CalendarButton({ onPick, ...calendar }: CalendarProps) {
  return (
    <InVietnamese>
      <DialogTrigger>
        <Button className={trailing} aria-label={`Mở lịch: ${calendar.label}`}>
          <Icon of={CalendarDays} />
        </Button>
        <Popover className={fittedPopover} placement="bottom end" offset={4}>
          <div className={sheetTitle} aria-hidden>
            {calendar.label}
          </div>
          <Dialog className={styles.dialog} aria-label={calendar.label}>
            {({ close }) => (
              <Calendar
                {...calendar}
                onPick={(day) => {
                  onPick(day);
                  close();
                }}
              />
            )}
          </Dialog>
        </Popover>
      </DialogTrigger>
    </InVietnamese>
  );
}
