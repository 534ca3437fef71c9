import { sampleSellerProfile } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const sellerExamples = { getSellerProfile: sampleSellerProfile } satisfies Partial<Examples>;

export const sellerInputs: ExampleInputs = {};
