import { FAILURE_CODE, type Invoice, type Remote } from '@chophien/domain';
import { SearchX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { type InvoiceIssuer, InvoiceSheet } from './InvoiceSheet';

interface LoadedInvoiceProps {
  invoice: Remote<Invoice>;
  issuer: InvoiceIssuer;
  listHref: string;
}

export function LoadedInvoice({ invoice, issuer, listHref }: LoadedInvoiceProps) {
  if (invoice.status === 'ready') return <InvoiceSheet invoice={invoice.data} issuer={issuer} />;
  if (invoice.status === 'loading') {
    return (
      <Card>
        <VisuallyHidden role="status">Đang tải hóa đơn</VisuallyHidden>
        <Stack gap={6}>
          <Skeleton shape="control" width="short" />
          <Skeleton width="half" />
          <Skeleton width="long" />
          <Skeleton shape="control" />
          <Skeleton shape="control" />
          <Skeleton width="half" />
        </Stack>
      </Card>
    );
  }
  if (invoice.failure.code !== FAILURE_CODE.notFound) {
    return (
      <ErrorState
        title="Không tải được hóa đơn"
        failure={invoice.failure}
        onRetry={invoice.retry}
      />
    );
  }
  return (
    <EmptyState
      icon={SearchX}
      title="Không tìm thấy hóa đơn này"
      action={<ButtonLink href={listHref}>Xem các hóa đơn</ButtonLink>}
    />
  );
}
