import { lazyModule } from '../shell/lazyModule';

export const offlinePages = lazyModule('OfflinePages', () => import('./OfflinePages'));
