import { type ComponentType, Suspense, use } from 'react';

/**
 * A component in a chunk of its own. Unlike with `React.lazy`, once `load` has finished it renders
 * without suspending, which server rendering and hydration both need.
 */
export function lazyPart(importPart: () => Promise<ComponentType>) {
  let Loaded: ComponentType | undefined;
  let loading: Promise<void> | undefined;

  function load() {
    loading ??= importPart().then((component) => {
      Loaded = component;
    });
    return loading;
  }

  function Content() {
    if (!Loaded) use(load());
    return Loaded && <Loaded />;
  }

  function Part() {
    return (
      <Suspense>
        <Content />
      </Suspense>
    );
  }

  return { Part, load };
}
