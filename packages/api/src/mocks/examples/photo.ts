import { samplePhoto } from '@chophien/domain/samples';
import type { Examples } from './example';

export const photoExamples = {
  uploadPhoto: ({ file }) => ({ ...samplePhoto(file.size), id: `${file.name}-${file.size}` }),
} satisfies Partial<Examples>;
