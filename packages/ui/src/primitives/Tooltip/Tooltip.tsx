import type { ReactElement } from 'react';
import { Tooltip as AriaTooltip, TooltipTrigger } from 'react-aria-components';
import * as styles from './Tooltip.css';
import { TooltipTarget } from './TooltipTarget';

const HOVER_DELAY_MS = 400;

export interface TooltipProps {
  /** A few words. Touch screens never show them, so nothing may depend on them. */
  text: string;
  /** The side it prefers; it flips where there is no room. */
  placement?: 'top' | 'bottom';
  /** One `Button`, `ButtonLink` or `Link`. */
  children: ReactElement;
}

export function Tooltip({ text, placement = 'top', children }: TooltipProps) {
  return (
    <TooltipTrigger delay={HOVER_DELAY_MS}>
      <TooltipTarget text={text}>{children}</TooltipTarget>
      <AriaTooltip className={styles.tooltip} placement={placement} offset={6}>
        {text}
      </AriaTooltip>
    </TooltipTrigger>
  );
}
