import type { MouseEvent, Ref } from 'react';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import { button } from './Button.css';
import { ButtonContent, type ButtonLook } from './ButtonContent';

export interface ButtonProps extends ButtonLook {
  /** Called on a click, a tap, Enter or Space. */
  onPress?: () => void;
  /** `submit` sends the form around it. */
  type?: 'button' | 'submit';
  /** The id of the form that it submits, when it stands outside it. */
  form?: string;
  /** Shows that its work is under way. It keeps focus and ignores further presses. */
  busy?: boolean;
  /** Prefer leaving it enabled and saying what is missing when it is pressed. */
  disabled?: boolean;
  /** For a button that opens something: whether that is open. */
  expanded?: boolean;
  /** For a button that switches something: whether that is on. */
  pressed?: boolean;
  /** The button's element. */
  ref?: Ref<HTMLButtonElement>;
}

// A native button rather than React Aria's, which would add 10 kB to every public page.
export function Button({ variant = 'filled', type = 'button', ...props }: ButtonProps) {
  const { busy, fullWidth, iconOnly } = props;

  function handleClick(event: MouseEvent) {
    // Enter in a field clicks the form's submit button, so this stops that repeat too.
    if (busy) event.preventDefault();
    else props.onPress?.();
  }

  return (
    <>
      <button
        ref={props.ref}
        type={type}
        form={props.form}
        className={button({ variant, fullWidth, iconOnly })}
        disabled={props.disabled}
        aria-disabled={busy || undefined}
        aria-expanded={props.expanded}
        aria-pressed={props.pressed}
        onClick={handleClick}
      >
        <ButtonContent {...props} />
      </button>
      {busy !== undefined && <VisuallyHidden role="status">{busy && 'Đang xử lý'}</VisuallyHidden>}
    </>
  );
}
