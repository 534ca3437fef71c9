import { formatPhone } from '@chophien/domain';
import { use } from 'react';
import { PlacePicker } from '../../../../components/PlacePicker/PlacePicker';
import { Checkbox } from '../../../../primitives/Checkbox/Checkbox';
import { Columns } from '../../../../primitives/Columns/Columns';
import { FormErrorsContext } from '../../../../primitives/Form/formErrors';
import { PhoneField } from '../../../../primitives/PhoneField/PhoneField';
import { TextField } from '../../../../primitives/TextField/TextField';
import type { StepProps } from '../props';
import { StepCard } from '../StepCard';
import { PriceFields, SalaryFields } from './PriceFields';
import { SiteFields } from './SiteFields';

export function PricingStep(props: StepProps) {
  const { start, config, values, onChange } = props;
  const { city_id, district_id, ward_id, new_ward_id } = values;
  const { markEdited } = use(FormErrorsContext);
  const isJob = config.pricing === 'salary';
  const AmountFields = isJob ? SalaryFields : PriceFields;

  return (
    <>
      <StepCard title={isJob ? 'Lương' : 'Giá'}>
        {!values.negotiable && <AmountFields {...props} />}
        <Checkbox
          label={isJob ? 'Lương thỏa thuận' : 'Giá thỏa thuận'}
          hint={values.negotiable && 'Tin sẽ ghi “Thỏa thuận” thay cho con số.'}
          checked={values.negotiable}
          onChange={(negotiable) => {
            markEdited('price', 'salary.min', 'salary.max');
            onChange({ negotiable });
          }}
        />
      </StepCard>
      <StepCard title={isJob ? 'Nơi làm việc' : 'Địa chỉ'}>
        <PlacePicker
          {...props.place}
          value={{ city_id, district_id, ward_id, new_ward_id }}
          onChange={(place) => {
            markEdited('street_id', 'project_id');
            onChange(place);
          }}
        />
        <SiteFields {...props} />
      </StepCard>
      <StepCard title="Liên hệ">
        <Columns layout="halves" gap={4}>
          <TextField
            label="Tên liên hệ"
            name="contact_name"
            autoComplete="name"
            value={values.contact_name}
            onChange={(contact_name) => onChange({ contact_name })}
          />
          {start.contact && (
            <PhoneField
              label="Số điện thoại"
              hint="Số đã xác thực của tài khoản."
              value={formatPhone(start.contact.phone)}
            />
          )}
        </Columns>
      </StepCard>
    </>
  );
}
