export { ownsAvatar, removeAvatarsExcept, storeAvatar } from './avatars';
export { photoHandlers } from './handlers';
export { findHashes } from './hashes';
export { logoUrl, ownsLogo, removeLogosExcept, storeLogo } from './logos';
export { avatarUrl, mediaRoutes, photoKey } from './media';
export { hashKeysOf, isSamePicture } from './perceptualHash';
export { photoPersonalData } from './personalData';
export {
  findPhotos,
  findPhotosBefore,
  givePhotos,
  ownsPhotos,
  removePhotos,
  storePhoto,
  toPhoto,
} from './photos';
export { photos } from './tables';
