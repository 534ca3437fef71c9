import { samplePhoto } from '@chophien/domain/samples';
import type { Examples } from './example';

export const photoExamples = {
  uploadPhoto: ({ file }) => ({ ...samplePhoto(file.size), id: `${file.name}-${file.size}` }),
  uploadAvatar: () => ({ ...samplePhoto(1), id: '6f1c2b1e-0000-4000-8000-000000000001' }),
} satisfies Partial<Examples>;
