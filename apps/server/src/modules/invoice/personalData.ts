import type { PersonalData } from '../../platform/personalData';

export const invoicePersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
