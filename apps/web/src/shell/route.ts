import type { Preload } from '@chophien/api';
import type { ComponentType } from 'react';
import type { Params } from 'react-router-dom';
import type { Site } from '../site/site';
import type { Layout } from './layout';
import type { LazyModule } from './lazyModule';

export interface PreloadArguments {
  url: URL;
  params: Params;
  site: Site;
  /** Loads a call, which the page's `useCall` then finds answered. */
  preload: Preload;
}

interface RouteModule {
  Component: ComponentType;
  /** Runs on the server before the page is rendered. */
  preloadPage?: (args: PreloadArguments) => Promise<unknown>;
}

export interface Route {
  path: string;
  layout: Layout;
  module: LazyModule<RouteModule>;
}
