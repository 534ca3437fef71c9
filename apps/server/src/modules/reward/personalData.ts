import type { PersonalData } from '../../platform/personalData';

export const rewardPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
