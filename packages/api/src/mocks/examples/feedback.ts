import type { ExampleInputs, Examples } from './example';

export const feedbackExamples = {} satisfies Partial<Examples>;

export const feedbackInputs: ExampleInputs = {};
