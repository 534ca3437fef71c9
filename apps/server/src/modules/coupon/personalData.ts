import type { PersonalData } from '../../platform/personalData';

export const couponPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
