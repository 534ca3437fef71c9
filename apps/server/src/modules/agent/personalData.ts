import type { PersonalData } from '../../platform/personalData';

export const agentPersonalData: PersonalData = {
  export: async () => 'PLACEHOLDER',
  erase: async () => {},
};
