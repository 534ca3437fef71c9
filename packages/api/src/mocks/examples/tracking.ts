import { CONTACT_TYPE, SITE_ID } from '@chophien/domain';
import type { ExampleInputs, Examples } from './example';

export const trackingExamples = {
  getClientId: () => ({ guid: '5f0c2a6e-7b1d-4c39-9e84-2d6a1b7c3f50' }),
  countView: () => ({}),
  countImpressions: () => ({}),
  countContact: () => ({}),
} satisfies Partial<Examples>;

export const trackingInputs: ExampleInputs = {
  countView: { site_id: SITE_ID },
  countImpressions: { site_id: SITE_ID },
  countContact: { site_id: SITE_ID, type: CONTACT_TYPE.call },
};
