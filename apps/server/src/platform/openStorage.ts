import { join } from 'node:path';
import { s3Storage } from './s3Storage';
import type { Settings } from './settings';
import { diskStorage, type Storage } from './storage';

export function openStorage({ s3, dataDir }: Pick<Settings, 's3' | 'dataDir'>): Storage {
  return s3 ? s3Storage(s3) : diskStorage(join(dataDir, 'media'));
}
