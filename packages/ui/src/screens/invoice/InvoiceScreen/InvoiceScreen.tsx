import { dataOf, formatMoment, type Invoice, myListingUrl, type Remote } from '@chophien/domain';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import type { Editing } from '../../service/EditDialog/EditDialog';
import type { InvoiceIssuer } from '../InvoiceSheet/InvoiceSheet';
import { LoadedInvoice } from '../InvoiceSheet/LoadedInvoice';

export interface InvoiceScreenProps extends Editing<'cancel'> {
  /** The invoice. */
  invoice: Remote<Invoice>;
  /** The site's name and contacts. */
  issuer: InvoiceIssuer;
  /** The list that it was opened from. */
  listHref: string;
  /** The checkout, while there is something to pay or to wait for. */
  payment?: ReactNode;
  /** Called by "In hóa đơn". */
  onPrint: () => void;
  /** Called once the user has agreed to cancel it. */
  onCancel: () => void;
}

function Notice({ invoice: { status, due_at } }: { invoice: Invoice }) {
  if (status === 'open') {
    return (
      <Alert tone="caution">
        {`Giá được giữ đến ${formatMoment(due_at)}. Dịch vụ bắt đầu ngay khi bạn thanh toán.`}
      </Alert>
    );
  }
  if (status !== 'expired' && status !== 'cancelled') return null;
  return (
    <Alert tone="info">
      {`Hóa đơn này đã ${status === 'expired' ? 'quá hạn' : 'hủy'} và bạn không bị trừ tiền. Nếu vẫn cần dịch vụ, bạn hãy chọn mua lại.`}
    </Alert>
  );
}

export function InvoiceScreen(props: InvoiceScreenProps) {
  const { listHref, onEdit } = props;
  const invoice = dataOf(props.invoice);

  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Inline gap={2} justify="between">
          <Inline gap={1}>
            <BackLink href={listHref} desktopOnly />
            <Heading level={1}>Hóa đơn</Heading>
          </Inline>
          {invoice && (
            <Button variant="outline" icon={Printer} onPress={props.onPrint}>
              In hóa đơn
            </Button>
          )}
        </Inline>
        {invoice && <Notice invoice={invoice} />}
        {props.payment && <Card>{props.payment}</Card>}
        <LoadedInvoice invoice={props.invoice} issuer={props.issuer} listHref={listHref} />
        <Inline gap={2} wrap>
          {invoice?.classified_id && (
            <ButtonLink variant="soft" href={myListingUrl(invoice.classified_id)}>
              Quản lý tin này
            </ButtonLink>
          )}
          {invoice?.status === 'open' && (
            <Button variant="outline" onPress={() => onEdit('cancel')}>
              Hủy hóa đơn
            </Button>
          )}
        </Inline>
      </Stack>
      {props.edit && (
        <ConfirmDialog
          title="Hủy hóa đơn này?"
          confirmLabel="Hủy hóa đơn"
          cancelLabel="Giữ lại"
          critical
          busy={props.busy}
          failure={props.failure}
          onConfirm={props.onCancel}
          onClose={() => onEdit(null)}
        >
          Bạn không bị trừ tiền, và tiền đã nạp vẫn ở trong ví. Hóa đơn đã hủy không thanh toán lại
          được.
        </ConfirmDialog>
      )}
    </Container>
  );
}
