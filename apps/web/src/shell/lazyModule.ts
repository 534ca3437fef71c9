import { use } from 'react';

export interface LazyModule<Module> {
  /** The source file's name, by which the server finds its chunk. */
  file: string;
  load(): Promise<Module>;
  /** For a component: gives the module, and suspends until it is there. */
  read(): Module;
}

/**
 * Code in a chunk of its own. Unlike with `React.lazy`, once `load` has finished, reading it never
 * suspends, which server rendering and hydration both need.
 */
export function lazyModule<Module>(
  file: string,
  importModule: () => Promise<Module>,
): LazyModule<Module> {
  let loaded: Module | undefined;
  let loading: Promise<Module> | undefined;

  function load() {
    loading ??= importModule().then((module) => {
      loaded = module;
      return module;
    });
    return loading;
  }

  return { file, load, read: () => loaded ?? use(load()) };
}
