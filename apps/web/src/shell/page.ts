import type { Preload } from '@chophien/api';
import type { ComponentType } from 'react';
import type { Params } from 'react-router-dom';
import type { Site } from '../site/site';
import type { Layout } from './layout';

export interface PreloadArguments {
  url: URL;
  params: Params;
  site: Site;
  /** Loads a call, which the page's `useCall` then finds answered. */
  preload: Preload;
}

interface PageModule {
  Component: ComponentType;
  /** Runs on the server before the page is rendered. */
  preloadPage?: (args: PreloadArguments) => Promise<unknown>;
}

export interface Page {
  path: string;
  layout: Layout;
  /** The module's file name, by which the server finds its chunk. */
  file: string;
  load: () => Promise<PageModule>;
}
