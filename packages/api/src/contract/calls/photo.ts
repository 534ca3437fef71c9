import { photoSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const uploadPhoto = defineCall({
  service: 'image',
  method: 'POST',
  path: '/images',
  summary: 'Upload a listing photo',
  access: 'user',
  input: z.object({ file: z.file('Bạn chưa chọn ảnh.') }),
  output: photoSchema,
  multipart: true,
});

export const uploadAvatar = defineCall({
  service: 'image',
  method: 'POST',
  path: '/avatars',
  summary: 'Upload an avatar, which is cut to a square; `setAvatar` puts it in use',
  access: 'user',
  input: z.object({ file: z.file('Bạn chưa chọn ảnh.') }),
  output: photoSchema,
  multipart: true,
});
