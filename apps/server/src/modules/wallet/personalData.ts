import type { PersonalData } from '../../platform/personalData';

export const walletPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
