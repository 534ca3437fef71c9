import { ADMIN_PATH, type InvoicesView } from '@chophien/domain';
import { ReceiptText, Search } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Form } from '../../../primitives/Form/Form';
import { TextField } from '../../../primitives/TextField/TextField';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { InvoiceFilters } from '../InvoiceList/InvoiceFilters';
import { type InvoicePage, InvoiceTable } from '../InvoiceList/InvoiceTable';
import * as styles from './AdminInvoicesScreen.css';

export interface AdminInvoicesScreenProps {
  /** This page's invoices, and how many match. */
  invoices: InvoicePage;
  /** The filters and the page. */
  view: InvoicesView;
  /** Called with the filters that staff ask for. */
  onViewChange: (view: InvoicesView) => void;
}

function Finder({ view, onViewChange }: Omit<AdminInvoicesScreenProps, 'invoices'>) {
  const [text, setText] = useState(view.q ?? '');

  return (
    <Form onSubmit={() => onViewChange({ ...view, q: text.trim() || undefined, page: 1 })}>
      <div className={styles.finder}>
        <TextField
          label="Số hóa đơn hoặc số điện thoại"
          placeholder="HD000042"
          value={text}
          onChange={setText}
        />
        <Button type="submit" variant="soft" icon={Search}>
          Tìm
        </Button>
      </div>
    </Form>
  );
}

export function AdminInvoicesScreen({ invoices, view, onViewChange }: AdminInvoicesScreenProps) {
  return (
    <AdminSheet title="Hóa đơn" description="Mở một hóa đơn để xem, in hoặc hoàn tiền.">
      <Finder key={view.q} view={view} onViewChange={onViewChange} />
      <InvoiceFilters path={ADMIN_PATH.invoices} view={view} onViewChange={onViewChange} />
      <InvoiceTable
        path={ADMIN_PATH.invoices}
        view={view}
        invoices={invoices}
        showsBuyer
        empty={
          <EmptyState icon={ReceiptText} title="Chưa có hóa đơn nào">
            Hóa đơn xuất hiện khi có người mua dịch vụ hoặc gói thành viên.
          </EmptyState>
        }
      />
    </AdminSheet>
  );
}
