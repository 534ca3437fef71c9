import { dataOf, formatExactPrice, type Invoice, type Remote } from '@chophien/domain';
import { Printer, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import { EditDialog, type Editing } from '../../service/EditDialog/EditDialog';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import type { InvoiceIssuer } from '../InvoiceSheet/InvoiceSheet';
import { LoadedInvoice } from '../InvoiceSheet/LoadedInvoice';

export interface AdminInvoiceScreenProps extends Editing<'refund'> {
  /** The invoice. */
  invoice: Remote<Invoice>;
  /** The site's name and contacts. */
  issuer: InvoiceIssuer;
  /** The list that it was opened from. */
  listHref: string;
  /** Called by "In hóa đơn". */
  onPrint: () => void;
  /** Called with the reason, once staff have agreed to refund it. */
  onRefund: (reason: string) => void;
}

function RefundDialog({ paid, screen }: { paid: Invoice; screen: AdminInvoiceScreenProps }) {
  const [reason, setReason] = useState('');
  const amount = formatExactPrice(paid.total - paid.refunded);

  return (
    <EditDialog
      title={`Hoàn tiền hóa đơn ${paid.number}?`}
      submitLabel={`Hoàn ${amount}`}
      critical
      editing={screen}
      onSubmit={() => screen.onRefund(reason)}
    >
      <Text>
        {`${amount} sẽ về ví của ${paid.buyer.name}, kể cả tiền của phần đã dùng. Dịch vụ dừng ngay; lượt chưa dùng, điểm và ngày thưởng bị thu hồi. Việc này không hoàn tác được.`}
      </Text>
      <TextField
        label="Lý do"
        name="reason"
        hint="Người mua sẽ đọc được lý do này."
        autoFocus
        value={reason}
        onChange={setReason}
      />
    </EditDialog>
  );
}

export function AdminInvoiceScreen(props: AdminInvoiceScreenProps) {
  const invoice = dataOf(props.invoice);

  return (
    <AdminSheet
      title="Chi tiết hóa đơn"
      backHref={props.listHref}
      actions={
        invoice && (
          <>
            <Button variant="outline" icon={Printer} onPress={props.onPrint}>
              In hóa đơn
            </Button>
            {invoice.status === 'paid' && (
              <Button variant="soft" icon={Undo2} onPress={() => props.onEdit('refund')}>
                Hoàn tiền
              </Button>
            )}
          </>
        )
      }
    >
      <LoadedInvoice invoice={props.invoice} issuer={props.issuer} listHref={props.listHref} />
      {invoice && props.edit && <RefundDialog paid={invoice} screen={props} />}
    </AdminSheet>
  );
}
