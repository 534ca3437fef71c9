import type { Indexer } from 'storybook/internal/types';

const COMPONENT_STORIES = /packages\/ui\/src\/(primitives|components)\/.*\.stories\.tsx$/;

/** Gives every component a documentation page, and no screen or flow, without a tag in each file. */
export function withComponentDocs(indexers: Indexer[] = []): Indexer[] {
  return indexers.map((indexer) => ({
    ...indexer,
    async createIndex(file, options) {
      const entries = await indexer.createIndex(file, options);
      if (!COMPONENT_STORIES.test(file.replaceAll('\\', '/'))) return entries;
      return entries.map((entry) => ({ ...entry, tags: [...(entry.tags ?? []), 'autodocs'] }));
    },
  }));
}
