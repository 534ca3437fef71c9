import type { ExampleInputs, Examples } from './example';

export const trackingExamples = {} satisfies Partial<Examples>;

export const trackingInputs: ExampleInputs = {};
