import { checkPhotoFile, HOUR_MS, PHOTO, PHOTO_MESSAGES } from '@chophien/domain';
import { tooLarge } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { badPhoto } from './convert';
import { storePhoto } from './photos';

const UPLOADS_PER_USER: RateLimit = {
  name: 'photo-upload',
  max: 300,
  windowMs: HOUR_MS,
  reason: 'Bạn đã tải lên quá nhiều ảnh.',
};

export const photoHandlers = {
  async uploadPhoto({ file }, context) {
    if (file.size >= PHOTO.maxBytes) throw tooLarge(PHOTO_MESSAGES.tooLarge);
    const problem = checkPhotoFile(file);
    if (problem) throw badPhoto(problem);

    await spend(context, UPLOADS_PER_USER, context.user.id);
    return storePhoto(context, context.user.id, Buffer.from(await file.arrayBuffer()));
  },
} satisfies Partial<Handlers>;
