import type { ApiClient } from '@chophien/api';
import type { Host } from '../runtime/host';
import type { SafeStorage } from '../runtime/storage';
import type { Live } from './createLive';

export interface MessagingParts {
  client: ApiClient;
  storage: SafeStorage;
  host: Host;
  live: Live;
}
