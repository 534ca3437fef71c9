import type { ExampleInputs, Examples } from './example';

export const inboxExamples = {} satisfies Partial<Examples>;

export const inboxInputs: ExampleInputs = {};
