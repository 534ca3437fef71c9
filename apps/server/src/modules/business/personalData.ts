import type { PersonalData } from '../../platform/personalData';

export const businessPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
