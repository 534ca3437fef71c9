import { CATEGORY_TREE } from '@chophien/domain/catalog';
import {
  SAMPLE_CITIES,
  SAMPLE_FOOTER,
  SAMPLE_NOW,
  SAMPLE_SITE_CONFIG,
} from '@chophien/domain/samples';
import { useLayoutEffect, useSyncExternalStore } from 'react';
import { type Location, MemoryRouter, useLocation } from 'react-router-dom';
import { App } from '../../App';
import { Pages } from '../../Pages';
import type { Flow } from './flow';

/** What the server puts in a page, but for the seeds: every page loads its data over MSW. */
const PAGE_STATE = {
  now: SAMPLE_NOW,
  seeds: {},
  site: {
    config: SAMPLE_SITE_CONFIG,
    footer: SAMPLE_FOOTER,
    directory: { categories: CATEGORY_TREE, cities: SAMPLE_CITIES },
  },
};

function AddressBar({ onArrive }: { onArrive: (location: Location) => void }) {
  const location = useLocation();
  useLayoutEffect(() => onArrive(location), [location, onArrive]);
  return null;
}

/** The real app, in a flow's tab. */
export function FlowApp({ flow }: { flow: Flow }) {
  const { number, runtime, entry } = useSyncExternalStore(flow.subscribe, flow.tab.page);

  return (
    <App key={number} runtime={runtime} state={PAGE_STATE}>
      <MemoryRouter initialEntries={[entry]}>
        <AddressBar onArrive={flow.tab.arrive} />
        <Pages />
      </MemoryRouter>
    </App>
  );
}
