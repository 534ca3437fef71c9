import type { ExampleInputs, Examples } from './example';

export const moderationExamples = {} satisfies Partial<Examples>;

export const moderationInputs: ExampleInputs = {};
