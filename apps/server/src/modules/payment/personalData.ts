import type { PersonalData } from '../../platform/personalData';

export const paymentPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
