import type { FieldErrors } from '@chophien/domain';
import { use, useState } from 'react';
import { FormErrorsContext } from '../../primitives/Form/formErrors';
import { RadioGroup } from '../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../primitives/Stack/Stack';
import { NewAddress } from './NewAddress';
import { OldAddress } from './OldAddress';
import { NO_PLACE, type PlaceData, type PlaceValue } from './place';

export type { PlaceData, PlaceValue };

export interface PlacePickerProps extends PlaceData {
  /** The same four ids, whichever form of address they were picked in. */
  value: PlaceValue;
  /** Called with all four. A change empties the smaller places that it no longer contains. */
  onChange: (value: PlaceValue) => void;
  /** Messages by the names in `value`. Inside a `Form` they come from the failure. */
  errors?: FieldErrors;
  /** The form of address to ask in. Without it, the picker keeps that choice while it is shown. */
  addressForm?: 'old' | 'new';
  /** Called when the other form is chosen. */
  onAddressFormChange?: (form: 'old' | 'new') => void;
}

const ADDRESS_FORMS = [
  { id: 'old', name: 'Địa chỉ cũ' },
  { id: 'new', name: 'Địa chỉ mới' },
] as const;

const FIELD_NAMES = Object.keys(NO_PLACE);

export function PlacePicker({ errors, onChange, onAddressFormChange, ...props }: PlacePickerProps) {
  const form = use(FormErrorsContext);
  const { district_id, new_ward_id } = props.value;
  const [ownForm, setOwnForm] = useState<'old' | 'new'>(
    new_ward_id !== null && district_id === null ? 'new' : 'old',
  );
  const { addressForm = ownForm } = props;
  const Address = addressForm === 'old' ? OldAddress : NewAddress;

  return (
    <div data-field={FIELD_NAMES.join(' ')}>
      <Stack gap={4}>
        <RadioGroup
          label="Nhập theo"
          variant="pills"
          choices={ADDRESS_FORMS}
          value={addressForm}
          onChange={(chosen) => {
            setOwnForm(chosen);
            onAddressFormChange?.(chosen);
          }}
          hint={`Tên gọi ${addressForm === 'old' ? 'trước' : 'sau'} sáp nhập ngày 1/7/2025.`}
        />
        <Address
          {...props}
          errors={errors ?? form.errors}
          onChange={(value) => {
            form.markEdited(...FIELD_NAMES);
            onChange(value);
          }}
        />
      </Stack>
    </div>
  );
}
