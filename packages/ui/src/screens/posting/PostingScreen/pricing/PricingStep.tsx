import { formatPhone, takesProject } from '@chophien/domain';
import { use } from 'react';
import { PlacePicker } from '../../../../components/PlacePicker/PlacePicker';
import { Checkbox } from '../../../../primitives/Checkbox/Checkbox';
import { Columns } from '../../../../primitives/Columns/Columns';
import { FormErrorsContext } from '../../../../primitives/Form/formErrors';
import { PhoneField } from '../../../../primitives/PhoneField/PhoneField';
import { TextField } from '../../../../primitives/TextField/TextField';
import { ToCheck } from '../paste/ToCheck';
import type { StepProps } from '../props';
import { StepCard } from '../StepCard';
import { PriceFields, SalaryFields } from './PriceFields';
import { PriceGuide } from './PriceGuide';
import { SiteFields } from './SiteFields';

function PriceCard(props: StepProps) {
  const { config, values, guide, onChange } = props;
  const { markEdited } = use(FormErrorsContext);
  const isJob = config.pricing === 'salary';
  const AmountFields = isJob ? SalaryFields : PriceFields;

  return (
    <StepCard title={isJob ? 'Lương' : 'Giá'}>
      {!values.negotiable && (
        <ToCheck name="price" marks={props.toCheck}>
          <AmountFields {...props} />
        </ToCheck>
      )}
      <Checkbox
        label={isJob ? 'Lương thỏa thuận' : 'Giá thỏa thuận'}
        hint={values.negotiable && 'Tin sẽ ghi “Thỏa thuận” thay cho con số.'}
        checked={values.negotiable}
        onChange={(negotiable) => {
          markEdited('price', 'salary.min', 'salary.max');
          onChange({ negotiable });
        }}
      />
      {guide && <PriceGuide {...props} guide={guide} />}
    </StepCard>
  );
}

function PlaceCard(props: StepProps) {
  const { config, values, onChange } = props;
  const { city_id, district_id, ward_id, new_ward_id } = values;
  const { markEdited } = use(FormErrorsContext);

  return (
    <StepCard title={config.pricing === 'salary' ? 'Nơi làm việc' : 'Địa chỉ'}>
      <ToCheck name="place" marks={props.toCheck}>
        <PlacePicker
          {...props.place}
          value={{ city_id, district_id, ward_id, new_ward_id }}
          onChange={(place) => {
            markEdited('street_id', 'project_id');
            onChange(place);
          }}
          addressForm={values.address_form}
          onAddressFormChange={(address_form) => onChange({ address_form })}
        />
      </ToCheck>
      <SiteFields {...props} />
    </StepCard>
  );
}

function ContactCard({ start, values, onChange }: StepProps) {
  return (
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
      <Checkbox
        label="Đăng ẩn danh"
        hint="Ẩn tên, trang cá nhân và số điện thoại của bạn. Người xem chỉ có thể nhắn tin."
        checked={values.is_anonymous}
        onChange={(is_anonymous) => onChange({ is_anonymous })}
      />
    </StepCard>
  );
}

export function PricingStep(props: StepProps) {
  // What a property's neighbours ask is known only once its district is.
  const [First, Second] = takesProject(props.config)
    ? [PlaceCard, PriceCard]
    : [PriceCard, PlaceCard];

  return (
    <>
      <First {...props} />
      <Second {...props} />
      <ContactCard {...props} />
    </>
  );
}
