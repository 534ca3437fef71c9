import { getInvoiceStatusCounts, getInvoices, getInvoiceTotals, useCall } from '@chophien/api';
import {
  type InvoicesView,
  invoicesViewUrl,
  mapRemote,
  PATH,
  pageWindow,
  readInvoicesView,
} from '@chophien/domain';
import { InvoicesScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { OwnInvoice } from './OwnInvoice';

function List({ view }: { view: InvoicesView }) {
  usePageMeta({ title: 'Hóa đơn' });
  const navigate = useNavigate();
  const { status, from, to, page } = view;
  const counts = useCall(getInvoiceStatusCounts, { from, to });

  return (
    <InvoicesScreen
      view={view}
      invoices={useCall(getInvoices, { status, from, to, ...pageWindow(page) })}
      totals={useCall(getInvoiceTotals, { from, to })}
      counts={mapRemote(counts, ({ items }) => items)}
      onViewChange={(next) => navigate(invoicesViewUrl(PATH.invoices, next))}
    />
  );
}

export function Component() {
  const [query] = useSearchParams();
  const { id, q, ...view } = readInvoicesView(query);
  if (!id) return <List view={view} />;
  return <OwnInvoice key={id} id={id} listHref={invoicesViewUrl(PATH.invoices, view)} />;
}
