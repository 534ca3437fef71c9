import { matchRoutes, useLocation, useRoutes } from 'react-router-dom';
import { OfflineGate } from './offline/OfflineGate';
import { ROUTES } from './routes';
import { PageBoundary } from './shell/PageBoundary';
import { dashboardFrame, footer, header } from './shell/parts';
import type { Route } from './shell/route';
import { Shell } from './shell/Shell';
import { useArrival } from './shell/useArrival';

// React Router's data router would add 14 kB to every page for loaders that SWR makes needless.

function Page({ module }: Pick<Route, 'module'>) {
  const { Component } = module.read();
  return <Component />;
}

function framed({ layout, module }: Route) {
  return (
    <Shell layout={layout}>
      <PageBoundary key={module.file}>
        <Page module={module} />
      </PageBoundary>
    </Shell>
  );
}

const ELEMENTS = ROUTES.map((route) => ({ path: route.path, element: framed(route) }));

/** The page of the current address. While the next one's code loads, this one stays. */
export function Pages() {
  useArrival();
  const { pathname } = useLocation();
  const page = useRoutes(ELEMENTS);
  // This boundary is for the shell's own chunks.
  return (
    <PageBoundary address={pathname}>
      <OfflineGate>{page}</OfflineGate>
    </PageBoundary>
  );
}

/** Loads the code of the first page. It must be there before `<Pages>` is rendered. */
export async function loadPage(pathname: string) {
  const match = matchRoutes(ROUTES, pathname)?.[0];
  if (!match) throw new Error(`No route matches ${pathname}`);
  const { layout, module } = match.route;
  const parts =
    layout.style === 'none' ? [] : [header, footer, ...(layout.dashboard ? [dashboardFrame] : [])];
  const [{ preloadPage }] = await Promise.all([module.load(), ...parts.map((part) => part.load())]);

  return {
    layout,
    params: match.params,
    preloadPage,
    files: [module, ...parts].map(({ file }) => file),
  };
}
