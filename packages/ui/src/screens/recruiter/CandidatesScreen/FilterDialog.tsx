import { type CandidateSearch, SEEKER_CHOICES } from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ComboBox } from '../../../primitives/ComboBox/ComboBox';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { Select } from '../../../primitives/Select/Select';
import type { CandidatesScreenProps } from './props';

type Facet = Exclude<keyof CandidateSearch, 'q'>;

interface FilterDialogProps extends Pick<CandidatesScreenProps, 'cities'> {
  search: CandidateSearch;
  onApply: (search: CandidateSearch) => void;
  onClose: () => void;
}

export function FilterDialog({ cities, search, onApply, onClose }: FilterDialogProps) {
  const formId = useId();
  const [draft, setDraft] = useState(search);
  const field = (facet: Facet) => ({
    value: draft[facet] ?? null,
    onChange: (id: number | null) => setDraft({ ...draft, [facet]: id ?? undefined }),
  });

  function apply() {
    onApply(draft);
    onClose();
  }

  return (
    <Dialog
      title="Lọc ứng viên"
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" onPress={() => setDraft({ q: search.q })}>
            Đặt lại
          </Button>
          <Button type="submit" form={formId}>
            Áp dụng
          </Button>
        </>
      }
    >
      <Form id={formId} onSubmit={apply}>
        <ComboBox
          label="Ngành nghề"
          placeholder="Tất cả"
          choices={SEEKER_CHOICES.job_type}
          {...field('job_type')}
        />
        <ComboBox
          label="Nơi làm việc"
          placeholder="Toàn quốc"
          choices={cities}
          {...field('city_id')}
        />
        <Select
          label="Kinh nghiệm"
          noneLabel="Tất cả"
          choices={SEEKER_CHOICES.experience}
          {...field('experience')}
        />
        <Select
          label="Nhận việc"
          noneLabel="Tất cả"
          choices={SEEKER_CHOICES.readiness}
          {...field('readiness')}
        />
      </Form>
    </Dialog>
  );
}
