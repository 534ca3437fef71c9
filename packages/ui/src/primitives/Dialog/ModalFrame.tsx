import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from '../Button/Button';
import { Heading } from '../Heading/Heading';
import { InVietnamese } from '../InVietnamese/InVietnamese';
import * as styles from './Dialog.css';

export interface DialogProps {
  /** What it is for, or the question that it asks. */
  title: string;
  /** Called on Escape, the close button or a press outside. It is open for as long as it is mounted. */
  onClose: () => void;
  /** Buttons that stay in view under the content, the main one last. */
  actions?: ReactNode;
  /** The content, which scrolls when it is long. */
  children: ReactNode;
}

export function ModalFrame(props: DialogProps & { shape: 'dialog' | 'sheet' }) {
  const { shape, title, onClose, actions, children } = props;
  const titleId = useId();

  return (
    <InVietnamese>
      <ModalOverlay
        className={styles.overlay[shape]}
        isOpen
        isDismissable
        onOpenChange={() => onClose()}
      >
        <Modal className={styles.modal[shape]}>
          <Dialog className={styles.dialog} aria-labelledby={titleId}>
            <div className={styles.header}>
              <Heading level={2} id={titleId}>
                {title}
              </Heading>
              <Button variant="plain" icon={X} iconOnly onPress={onClose}>
                Đóng
              </Button>
            </div>
            <div className={styles.body}>{children}</div>
            {actions && <div className={styles.actions}>{actions}</div>}
          </Dialog>
        </Modal>
      </ModalOverlay>
    </InVietnamese>
  );
}
