import { useRef } from 'react';
import { Dialog, Popover } from 'react-aria-components';
import { actions as actionsStyle } from '../../../primitives/Dialog/Dialog.css';
import type { DialogProps } from '../../../primitives/Dialog/ModalFrame';
import { InVietnamese } from '../../../primitives/InVietnamese/InVietnamese';
import * as styles from './FilterSheet.css';

/** A sheet's content, hung under the chip that opened it. */
export function FilterPopover(props: DialogProps & { anchor: Element }) {
  const { anchor, title, actions, onClose, children } = props;
  const triggerRef = useRef(anchor);

  return (
    <InVietnamese>
      <Popover
        className={styles.popover}
        triggerRef={triggerRef}
        placement="bottom start"
        isOpen
        onOpenChange={onClose}
      >
        <Dialog className={styles.popoverDialog} aria-label={title}>
          <div className={styles.popoverBody}>{children}</div>
          <div className={actionsStyle}>{actions}</div>
        </Dialog>
      </Popover>
    </InVietnamese>
  );
}
