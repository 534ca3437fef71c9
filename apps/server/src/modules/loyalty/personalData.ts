import type { PersonalData } from '../../platform/personalData';

export const loyaltyPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
