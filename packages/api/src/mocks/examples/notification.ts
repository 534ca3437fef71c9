import type { ExampleInputs, Examples } from './example';

export const notificationExamples = {} satisfies Partial<Examples>;

export const notificationInputs: ExampleInputs = {};
