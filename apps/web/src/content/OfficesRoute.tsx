import { getOffices, useCall } from '@chophien/api';
import { mapRemote, PUBLIC_PAGES } from '@chophien/domain';
import { OfficesScreen } from '@chophien/ui';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';

export const preloadPage = ({ preload }: PreloadArguments) => preload(getOffices, {});

export function Component() {
  const offices = useCall(getOffices, {});
  usePageMeta({ title: PUBLIC_PAGES.offices.title, status: statusOf(offices) });
  return <OfficesScreen offices={mapRemote(offices, ({ items }) => items)} />;
}
