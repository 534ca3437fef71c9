import { LoaderCircle } from 'lucide-react';
import { Icon } from '../Icon/Icon';
import { spinner } from './Spinner.css';

export interface SpinnerProps {
  /** What is being waited for. Leave it out when a text beside it says so. */
  label?: string;
}

export function Spinner({ label }: SpinnerProps) {
  return (
    <span className={spinner}>
      <Icon of={LoaderCircle} label={label} />
    </span>
  );
}
