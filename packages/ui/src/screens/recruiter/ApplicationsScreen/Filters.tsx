import {
  APPLICATION_STATUS_LABEL,
  type ApplicationChoices,
  type ApplicationsView,
  applicationStatusSchema,
  dataOf,
  formatNumber,
  receivedApplicationsUrl,
} from '@chophien/domain';
import { Chip } from '../../../primitives/Chip/Chip';
import { chipRow } from '../../../primitives/Chip/ChipRow.css';
import { Columns } from '../../../primitives/Columns/Columns';
import { Select } from '../../../primitives/Select/Select';
import type { ApplicationsScreenProps } from './props';

const counted = (label: string, count = 0) =>
  count > 0 ? `${label} (${formatNumber(count)})` : label;

/** The chosen one stays a choice without applications, so that it can be seen and cleared. */
function optionsOf(all: ApplicationChoices['jobs'] = [], chosen: number | undefined, name: string) {
  const options = all.map(({ id, name, unread }) => ({
    id,
    name: unread > 0 ? `${name} (${formatNumber(unread)} chưa đọc)` : name,
  }));
  const isMissing = chosen && !all.some(({ id }) => id === chosen);
  return isMissing ? [{ id: chosen, name }, ...options] : options;
}

export function Filters({ choices: remote, view, onViewChange }: ApplicationsScreenProps) {
  const choices = dataOf(remote);
  const changed = (changes: Partial<ApplicationsView>) => ({
    ...view,
    ...changes,
    id: undefined,
    page: 1,
  });
  const hrefOf = ({ status, unread }: Partial<ApplicationsView>) =>
    receivedApplicationsUrl(changed({ status, unread }));
  const recruiters = optionsOf(choices?.recruiters, view.recruiter_id, 'Người đã chọn');

  return (
    <>
      <Columns layout="halves" gap={3}>
        <Select
          label="Tin tuyển dụng"
          noneLabel="Tất cả tin"
          choices={optionsOf(choices?.jobs, view.classified_id, 'Tin đã chọn')}
          value={view.classified_id ?? null}
          onChange={(id) => onViewChange(changed({ classified_id: id ?? undefined }))}
        />
        {(recruiters.length > 1 || view.recruiter_id) && (
          <Select
            label="Người đăng"
            noneLabel="Cả nhóm"
            choices={recruiters}
            value={view.recruiter_id ?? null}
            onChange={(id) =>
              onViewChange(changed({ recruiter_id: id ?? undefined, classified_id: undefined }))
            }
          />
        )}
      </Columns>
      <nav aria-label="Tình trạng hồ sơ" className={chipRow}>
        <Chip href={hrefOf({})} selected={!view.status && !view.unread}>
          {counted('Tất cả', choices?.total)}
        </Chip>
        <Chip href={hrefOf({ unread: true })} selected={Boolean(view.unread)}>
          {counted('Chưa đọc', choices?.unread)}
        </Chip>
        {applicationStatusSchema.options.map((status) => (
          <Chip key={status} href={hrefOf({ status })} selected={status === view.status}>
            {counted(
              APPLICATION_STATUS_LABEL[status],
              choices?.statuses.find((each) => each.status === status)?.total,
            )}
          </Chip>
        ))}
      </nav>
    </>
  );
}
