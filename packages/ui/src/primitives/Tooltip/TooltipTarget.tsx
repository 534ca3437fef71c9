import { type ReactNode, use, useEffect, useId, useRef } from 'react';
import {
  TooltipContext,
  TooltipTriggerStateContext,
  useSlottedContext,
} from 'react-aria-components';
import * as styles from './Tooltip.css';

/** Our controls are native and take no React Aria props, so this listens to them from outside. */
export function TooltipTarget({ text, children }: { text: string; children: ReactNode }) {
  const state = use(TooltipTriggerStateContext);
  const triggerRef = useSlottedContext(TooltipContext)?.triggerRef;
  const wrapper = useRef<HTMLSpanElement>(null);
  const descriptionId = useId();

  useEffect(() => {
    const control = wrapper.current?.firstElementChild;
    if (!control || !triggerRef) return;
    triggerRef.current = control;

    // An icon button's tooltip is its name, which should not be read out twice.
    if (control.textContent === text) return;
    control.setAttribute('aria-describedby', descriptionId);
    return () => control.removeAttribute('aria-describedby');
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events bubble from the control inside
    <span
      ref={wrapper}
      className={styles.target}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && state?.open()}
      onPointerLeave={() => state?.close()}
      onClickCapture={() => state?.close(true)}
      onFocus={({ target }) => target.matches(':focus-visible') && state?.open(true)}
      onBlur={() => state?.close(true)}
    >
      {children}
      <span id={descriptionId} hidden>
        {text}
      </span>
    </span>
  );
}
