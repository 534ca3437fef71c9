import { type DialogProps, ModalFrame } from '../Dialog/ModalFrame';

/** Rises from the bottom of a phone; from 990 px it is a centred dialog. */
export function BottomSheet(props: DialogProps) {
  return <ModalFrame {...props} shape="sheet" />;
}
