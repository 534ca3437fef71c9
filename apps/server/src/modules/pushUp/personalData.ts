import type { PersonalData } from '../../platform/personalData';

export const pushUpPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
