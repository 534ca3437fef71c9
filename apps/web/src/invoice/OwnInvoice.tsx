import { cancelInvoice, getInvoice, useAction, useCall, useRefresh } from '@chophien/api';
import { dataOf, invoiceNumber } from '@chophien/domain';
import { InvoiceScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { Checkout } from '../checkout/Checkout';
import { useEditing } from '../service/useEditing';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';

export function OwnInvoice({ id, listHref }: { id: number; listHref: string }) {
  usePageMeta({ title: `Hóa đơn ${invoiceNumber(id)}` });
  const [query] = useSearchParams();
  const refresh = useRefresh();
  const reload = () => refresh(getInvoice, { id });
  const invoice = useCall(getInvoice, { id });
  const cancel = useAction(cancelInvoice);
  const { editing, finish } = useEditing<'cancel'>(cancel.busy, reload);

  // Back from a provider, the checkout tells how the top-up went, even if the invoice is paid.
  const isPaying = dataOf(invoice)?.status === 'open' || query.has('deposit');

  return (
    <InvoiceScreen
      {...editing}
      invoice={invoice}
      issuer={useSite().config}
      listHref={listHref}
      payment={isPaying && <Checkout order={{ invoice_id: id }} onPaid={reload} />}
      onPrint={() => window.print()}
      onCancel={() => finish(cancel.run({ id }), 'Đã hủy hóa đơn.')}
    />
  );
}
