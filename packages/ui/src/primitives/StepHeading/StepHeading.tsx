import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { heading } from '../Heading/Heading.css';
import { target } from './StepHeading.css';

export interface StepHeadingProps {
  /** When this changes, focus moves here and the page returns to its top. */
  step: string;
  /** Its place in the page's outline. */
  level: 1 | 2;
  /** The name of the step. */
  children: ReactNode;
}

/** The heading of a screen that replaces its content step by step. */
export function StepHeading({ step, level, children }: StepHeadingProps) {
  const element = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  const Element = `h${level}` as const;

  // Earlier than a form's effects, so that an invalid field on the new step still ends up focused.
  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    element.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [step]);

  return (
    <Element ref={element} tabIndex={-1} className={`${heading({ size: level })} ${target}`}>
      {children}
    </Element>
  );
}
