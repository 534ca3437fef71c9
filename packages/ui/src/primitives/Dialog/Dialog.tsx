import { type DialogProps, ModalFrame } from './ModalFrame';

export type { DialogProps };

export function Dialog(props: DialogProps) {
  return <ModalFrame {...props} shape="dialog" />;
}
