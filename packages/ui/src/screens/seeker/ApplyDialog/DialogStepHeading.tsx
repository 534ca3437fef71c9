import { SEEKER_STEPS, type SeekerStep } from '@chophien/domain';
import { useLayoutEffect, useRef } from 'react';
import { heading } from '../../../primitives/Heading/Heading.css';
import { target } from '../../../primitives/StepHeading/StepHeading.css';
import { STEP_TITLE } from '../steps/StepFields';

/** As `StepHeading`, but it scrolls the dialog and leaves the page behind where it is. */
export function DialogStepHeading({ step }: { step: SeekerStep }) {
  const element = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  const number = SEEKER_STEPS.findIndex(({ id }) => id === step) + 1;

  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [step]);

  return (
    <h3 ref={element} tabIndex={-1} className={`${heading({ size: 3 })} ${target}`}>
      {`Bước ${number}/${SEEKER_STEPS.length}: ${STEP_TITLE[step]}`}
    </h3>
  );
}
