import { formatWait, SECOND_MS } from '@chophien/domain';
import { Button } from '../../../primitives/Button/Button';

/** Longer waits, which the hourly limit causes, are given in minutes. */
const COUNTED_SECONDS = 99;

interface ResendButtonProps {
  seconds: number;
  disabled: boolean;
  onPress: () => void;
  children: string;
}

export function ResendButton({ seconds, disabled, onPress, children }: ResendButtonProps) {
  const wait = seconds > COUNTED_SECONDS ? formatWait(seconds * SECOND_MS) : `${seconds} giây`;
  return (
    <Button variant="plain" disabled={disabled || seconds > 0} onPress={onPress}>
      {seconds > 0 ? `Gửi lại (${wait})` : children}
    </Button>
  );
}
