import type { PersonalData } from '../../platform/personalData';

export const recruiterPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
