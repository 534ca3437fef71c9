import { checkPhotoFile, HOUR_MS, PHOTO, PHOTO_MESSAGES } from '@chophien/domain';
import { tooLarge } from '../../platform/http/apiError';
import type { Caller, Handlers, RequestContext } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { storeAvatar } from './avatars';
import { badPhoto } from './convert';
import { storeLogo } from './logos';
import { storePhoto } from './photos';

const UPLOADS_PER_USER: RateLimit = {
  name: 'photo-upload',
  max: 300,
  windowMs: HOUR_MS,
  reason: 'Bạn đã tải lên quá nhiều ảnh.',
};

async function acceptUpload(context: RequestContext<Caller>, file: File): Promise<Buffer> {
  if (file.size >= PHOTO.maxBytes) throw tooLarge(PHOTO_MESSAGES.tooLarge);
  const problem = checkPhotoFile(file);
  if (problem) throw badPhoto(problem);

  await spend(context, UPLOADS_PER_USER, context.user.id);
  return Buffer.from(await file.arrayBuffer());
}

export const photoHandlers = {
  uploadPhoto: async ({ file }, context) =>
    storePhoto(context, context.user.id, await acceptUpload(context, file)),

  uploadAvatar: async ({ file }, context) =>
    storeAvatar(context, context.user.id, await acceptUpload(context, file)),

  uploadLogo: async ({ file }, context) =>
    storeLogo(context, context.user.id, await acceptUpload(context, file)),
} satisfies Partial<Handlers>;
