import type { ExampleInputs, Examples } from './example';

export const myListingExamples = {} satisfies Partial<Examples>;

export const myListingInputs: ExampleInputs = {};
