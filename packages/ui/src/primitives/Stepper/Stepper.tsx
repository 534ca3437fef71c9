import { Check } from 'lucide-react';
import { Icon } from '../Icon/Icon';
import type { Option } from '../OptionList/option';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import * as styles from './Stepper.css';

export interface StepperProps<Id extends string> {
  /** What the steps lead to, for screen readers. */
  label: string;
  /** Three to five steps, with names of a word or two. */
  steps: readonly Option<Id>[];
  /** The id of the step on screen. */
  current: Id;
  /** Makes finished steps buttons that go back to them. */
  onGoTo?: (id: Id) => void;
}

export function Stepper<Id extends string>({ label, steps, current, onGoTo }: StepperProps<Id>) {
  const currentIndex = steps.findIndex(({ id }) => id === current);

  return (
    <ol className={styles.steps} aria-label={label}>
      {steps.map(({ id, name }, index) => {
        const isDone = index < currentIndex;
        const content = (
          <>
            <span className={styles.mark} aria-hidden>
              {isDone ? <Icon of={Check} size="small" /> : `${index + 1}.`}
            </span>
            {name}
            {isDone && <VisuallyHidden>, đã xong</VisuallyHidden>}
          </>
        );
        return (
          <li
            key={id}
            aria-current={id === current ? 'step' : undefined}
            data-reached={index <= currentIndex || undefined}
          >
            {isDone && onGoTo ? (
              <button type="button" className={styles.step} onClick={() => onGoTo(id)}>
                {content}
              </button>
            ) : (
              <span className={styles.step}>{content}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
