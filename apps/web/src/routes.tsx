import {
  matchRoutes,
  Outlet,
  type RouteObject,
  ScrollRestoration,
  useLocation,
} from 'react-router-dom';
import { PAGES } from './pages';
import type { Page } from './shell/page';
import { SHELL_PARTS } from './shell/parts';
import { Shell } from './shell/Shell';
import { RouteError } from './site/RouteError';

/** The catch-all page matches whatever no other does. */
function matchPage(pathname: string) {
  const match = matchRoutes(PAGES, pathname)?.[0];
  if (!match) throw new Error(`No page matches ${pathname}`);
  return { page: match.route, params: match.params };
}

function Root() {
  return (
    <>
      <Shell layout={matchPage(useLocation().pathname).page.layout}>
        <Outlet />
      </Shell>
      {/* The server's render would add an inline script. */}
      {!import.meta.env.SSR && <ScrollRestoration />}
    </>
  );
}

/**
 * The routes, with everything that the page at `pathname` needs already loaded: a lazy route or
 * part would render blank at first, and not match the server's HTML.
 */
export async function createRoutes(pathname: string) {
  const { page, params } = matchPage(pathname);
  const parts = page.layout.style === 'none' ? [] : Object.entries(SHELL_PARTS);
  const [module] = await Promise.all([page.load(), ...parts.map(([, part]) => part.load())]);

  const toRoute = ({ path, file, load }: Page): RouteObject => ({
    path,
    ErrorBoundary: RouteError,
    ...(file === page.file
      ? { Component: module.Component }
      : { lazy: async () => ({ Component: (await load()).Component }) }),
  });
  const routes: RouteObject[] = [
    { Component: Root, ErrorBoundary: RouteError, children: PAGES.map(toRoute) },
  ];

  return {
    routes,
    params,
    layout: page.layout,
    preloadPage: module.preloadPage,
    files: [page.file, ...parts.map(([file]) => file)],
  };
}
