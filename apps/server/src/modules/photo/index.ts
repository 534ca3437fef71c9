export { photoHandlers } from './handlers';
export { avatarUrl, mediaRoutes } from './media';
export { findPhotos, ownsPhotos, storePhoto } from './photos';
