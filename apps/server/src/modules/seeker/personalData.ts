import type { PersonalData } from '../../platform/personalData';

export const seekerPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
