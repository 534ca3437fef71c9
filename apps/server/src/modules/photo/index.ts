export { ownsAvatar, removeAvatarsExcept, storeAvatar } from './avatars';
export { photoHandlers } from './handlers';
export { avatarUrl, mediaRoutes } from './media';
export { photoPersonalData } from './personalData';
export { findPhotos, ownsPhotos, storePhoto, toPhoto } from './photos';
export { photos } from './tables';
