import type { PersonalData } from '../../platform/personalData';

export const myListingPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
