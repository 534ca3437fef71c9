import { APPLIANCE_FORMS } from './appliances';
import { ELECTRONICS_FORMS } from './electronics';
import { FASHION_FORMS } from './fashion';
import type { Form } from './form';
import { FURNITURE_FORMS } from './furniture';
import { HOBBY_FORMS } from './hobbies';
import { JOB_FORM } from './job';
import { PROPERTY_FORMS } from './property';
import { SERVICE_FORMS } from './services';
import { VEHICLE_FORMS } from './vehicles';

const FORMS = [
  ...PROPERTY_FORMS,
  JOB_FORM,
  ...VEHICLE_FORMS,
  ...SERVICE_FORMS,
  ...ELECTRONICS_FORMS,
  ...APPLIANCE_FORMS,
  ...FURNITURE_FORMS,
  ...FASHION_FORMS,
  ...HOBBY_FORMS,
];

export function formOf(categoryId: number): Form | undefined {
  return FORMS.find(({ id }) => id === categoryId);
}
