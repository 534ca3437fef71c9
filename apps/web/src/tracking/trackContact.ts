import type { ContactType } from '@chophien/domain';
import type { Runtime } from '../runtime/runtime';
import { track } from './track';

export function trackContact(runtime: Runtime, listingId: number, type: ContactType): void {
  track(runtime, (tracker) => tracker.contact(listingId, type));
}
