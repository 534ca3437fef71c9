import {
  getAllInvoices,
  getAnyInvoice,
  refundInvoice,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  type InvoicesView,
  invoiceNumber,
  invoicesViewUrl,
  pageWindow,
  readInvoicesView,
} from '@chophien/domain';
import { AdminInvoiceScreen, AdminInvoicesScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useEditing } from '../service/useEditing';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';

function List({ view }: { view: InvoicesView }) {
  usePageMeta({ title: 'Hóa đơn' });
  const navigate = useNavigate();
  const { page, ...filters } = view;

  return (
    <AdminInvoicesScreen
      view={view}
      invoices={useCall(getAllInvoices, { ...filters, ...pageWindow(page) })}
      onViewChange={(next) => navigate(invoicesViewUrl(ADMIN_PATH.invoices, next))}
    />
  );
}

function One({ id, view }: { id: number; view: InvoicesView }) {
  usePageMeta({ title: `Hóa đơn ${invoiceNumber(id)}` });
  const refresh = useRefresh();
  const refund = useAction(refundInvoice);
  const { editing, finish } = useEditing<'refund'>(refund.busy, () =>
    refresh(getAnyInvoice, { id }),
  );

  return (
    <AdminInvoiceScreen
      {...editing}
      invoice={useCall(getAnyInvoice, { id })}
      issuer={useSite().config}
      listHref={invoicesViewUrl(ADMIN_PATH.invoices, view)}
      onPrint={() => window.print()}
      onRefund={(reason) => finish(refund.run({ id, reason }), 'Đã hoàn tiền.')}
    />
  );
}

export function Component() {
  const [query] = useSearchParams();
  const { id, ...view } = readInvoicesView(query);
  return id ? <One key={id} id={id} view={view} /> : <List view={view} />;
}
