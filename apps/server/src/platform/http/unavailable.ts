import { FAILURE_CODE, type Failure } from '@chophien/domain';
import { isDatabaseOutage } from '../database/outage';
import { StorageError } from '../storage';

export const RETRY_SOON = { 'Retry-After': '5' };

const STORAGE_DOWN = 'Kho ảnh đang tạm gián đoạn. Bạn hãy thử lại sau ít phút.';
const DATABASE_DOWN = 'Hệ thống đang tạm gián đoạn. Bạn hãy thử lại sau ít phút.';

/** What to say with a 503, if the error is an outage and not a fault of ours. */
export function outageOf(error: unknown): Failure | undefined {
  if (error instanceof StorageError) return { code: FAILURE_CODE.server, message: STORAGE_DOWN };
  if (isDatabaseOutage(error)) return { code: FAILURE_CODE.server, message: DATABASE_DOWN };
  return undefined;
}
