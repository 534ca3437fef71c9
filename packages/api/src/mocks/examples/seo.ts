import type { ExampleInputs, Examples } from './example';

export const seoExamples = {} satisfies Partial<Examples>;

export const seoInputs: ExampleInputs = {};
