import { getAuditChoices, getAuditLog, useCall } from '@chophien/api';
import {
  type AuditFilters,
  auditFiltersSchema,
  dataOf,
  decodePage,
  pageWindow,
} from '@chophien/domain';
import { AuditLogScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';

/** A value that makes no sense is passed over. */
function readFilters(query: URLSearchParams): AuditFilters {
  const { actor_id, action, from, to } = auditFiltersSchema.shape;
  return {
    actor_id: actor_id.safeParse(Number(query.get('actor_id'))).data,
    action: action.safeParse(query.get('action')).data,
    from: from.safeParse(query.get('from')).data,
    to: to.safeParse(query.get('to')).data,
  };
}

export function Component() {
  usePageMeta({ title: 'Nhật ký thao tác' });
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const filters = readFilters(query);
  const page = decodePage(query);

  return (
    <AuditLogScreen
      entries={useCall(getAuditLog, { ...filters, ...pageWindow(page) })}
      choices={dataOf(useCall(getAuditChoices, {}))}
      filters={filters}
      page={page}
      onNavigate={(href) => void navigate(href, { replace: true })}
    />
  );
}
