import { DEFAULT_PLANS } from '@chophien/domain';
import { sampleMembership } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const planExamples = {
  getPlans: () => list([...DEFAULT_PLANS]),
  getMemberships: () => list([sampleMembership()]),
} satisfies Partial<Examples>;

export const planInputs: ExampleInputs = {};
