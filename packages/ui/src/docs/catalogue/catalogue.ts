import type { IndexEntry } from 'storybook/internal/types';

const ROUTE_TAG = 'route:';
const SCREENS = 'Screens/';

/** The states that most screens share, in the order a visitor meets them. */
export const COMMON_STATES = ['Loading', 'Empty', 'Failed', 'Full'];

interface Screen {
  name: string;
  states: IndexEntry[];
}

export interface CatalogueRoute {
  /** Absent for the screens that can stand in for any page, such as the error screen. */
  path?: string;
  screens: Screen[];
}

export function routesOf({ tags = [] }: IndexEntry): string[] {
  return tags.filter((tag) => tag.startsWith(ROUTE_TAG)).map((tag) => tag.slice(ROUTE_TAG.length));
}

export function isScreenStory({ type, title }: IndexEntry): boolean {
  return type === 'story' && title.startsWith(SCREENS);
}

function rank({ name }: IndexEntry): number {
  return COMMON_STATES.includes(name) ? COMMON_STATES.indexOf(name) : COMMON_STATES.length;
}

function screensOf(stories: IndexEntry[]): Screen[] {
  return [...new Set(stories.map(({ title }) => title))].map((title) => ({
    name: title.slice(SCREENS.length).replaceAll('/', ' / '),
    states: stories.filter((story) => story.title === title).sort((a, b) => rank(a) - rank(b)),
  }));
}

const depth = (path: string) => (path === '*' ? Number.MAX_SAFE_INTEGER : path.split('/').length);

/** Every screen story, under each of its routes. */
export function catalogue(entries: IndexEntry[]): CatalogueRoute[] {
  const stories = entries.filter(isScreenStory);
  const paths = [...new Set(stories.flatMap(routesOf))].sort().sort((a, b) => depth(a) - depth(b));

  return [
    ...paths.map((path) => ({
      path,
      screens: screensOf(stories.filter((story) => routesOf(story).includes(path))),
    })),
    { screens: screensOf(stories.filter((story) => routesOf(story).length === 0)) },
  ].filter(({ screens }) => screens.length > 0);
}
