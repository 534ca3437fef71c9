import { progress } from './Progress.css';

export interface ProgressProps {
  /** What is under way, for screen readers. */
  label: string;
  /** From 0 to 1. Left out when it is not known. */
  value?: number;
}

export function Progress({ label, value }: ProgressProps) {
  return <progress className={progress} aria-label={label} value={value} />;
}
