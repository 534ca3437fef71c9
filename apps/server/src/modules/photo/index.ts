export { photoHandlers } from './handlers';
export { mediaRoutes } from './media';
export { findPhotos, ownsPhotos, storePhoto } from './photos';
