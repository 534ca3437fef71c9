import { type ReactNode, use } from 'react';
import { ComboBoxStateContext, Popover } from 'react-aria-components';
import { popover } from '../OptionList/OptionList.css';

/**
 * React Aria closes the list on any scroll, which ends the typing too. A phone scrolls the page by
 * itself to keep a field above the keyboard, so this list stays, and moves with the page.
 */
export function ComboBoxPopover({ children }: { children: ReactNode }) {
  const state = use(ComboBoxStateContext);

  function close() {
    // React Aria does not say why it closes.
    const isPageScroll = window.event?.type === 'scroll' && window.event.target === document;
    if (!isPageScroll) state?.close();
  }

  return (
    <Popover
      className={popover}
      offset={4}
      maxHeight={320}
      isOpen={state?.isOpen ?? false}
      onOpenChange={close}
    >
      {children}
    </Popover>
  );
}
