import type { AuditChoices, AuditFilters } from '@chophien/domain';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { DateField } from '../../../primitives/DateField/DateField';
import { Select } from '../../../primitives/Select/Select';

interface AuditFilterFieldsProps {
  filters: AuditFilters;
  choices?: AuditChoices;
  onChange: (filters: AuditFilters) => void;
}

export function AuditFilterFields({ filters, choices, onChange }: AuditFilterFieldsProps) {
  const actions = (choices?.actions ?? []).map((name) => ({ id: name, name }));
  return (
    <Card>
      <Columns layout="halves" gap={3}>
        <Columns layout="pair" gap={3}>
          <Select
            label="Nhân viên"
            noneLabel="Tất cả"
            choices={choices?.actors ?? []}
            value={filters.actor_id ?? null}
            onChange={(id) => onChange({ ...filters, actor_id: id ?? undefined })}
          />
          <Select
            label="Thao tác"
            noneLabel="Tất cả"
            choices={actions}
            value={filters.action ?? null}
            onChange={(name) => onChange({ ...filters, action: name ?? undefined })}
          />
        </Columns>
        <Columns layout="pair" gap={3}>
          <DateField
            label="Từ ngày"
            value={filters.from ?? ''}
            onChange={(from) => onChange({ ...filters, from })}
          />
          <DateField
            label="Đến ngày"
            value={filters.to ?? ''}
            onChange={(to) => onChange({ ...filters, to })}
          />
        </Columns>
      </Columns>
    </Card>
  );
}
