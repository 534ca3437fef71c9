import { dirname, resolve } from 'node:path';
import { buildIndex } from 'storybook/internal/core-server';
import { expect, test } from 'vitest';
import { ROUTES } from '../../apps/web/src/routes';
import { isScreenStory, routesOf } from '../../packages/ui/src/docs/catalogue/catalogue';
import { componentsIn, exportedComponents, holdsRemote, readStoriesFile } from './sources.ts';

const index = await buildIndex({ configDir: '.storybook' });
const stories = Object.values(index.entries).filter(({ type }) => type === 'story');
const screenStories = stories.filter(isScreenStory);

const files = [...new Set(stories.map(({ importPath }) => importPath))].map((path) => ({
  path: resolve(path),
  stories: stories.filter(({ importPath }) => importPath === path),
  ...readStoriesFile(path),
}));

// A tag leaves out the optional parts: /:category/:city? is route:/:category, and /admin/* route:/admin.
const paths = ROUTES.map(({ path }) => path.replace(/\/[^/]+\?|\/\*$/g, '') || '/');

test.each(paths)('the route %s has a screen story', (path) => {
  expect(screenStories.flatMap(routesOf), `Tag a screen's stories route:${path}`).toContain(path);
});

test('every route: tag names a route of the app', () => {
  const strays = stories.flatMap((story) =>
    routesOf(story)
      .filter((path) => !paths.includes(path))
      .map((path) => `${story.importPath}: route:${path}`),
  );
  expect([...new Set(strays)]).toEqual([]);
});

test.each(exportedComponents('packages/ui/src/screens/index.ts'))('%s has stories', (name) => {
  expect(files.filter(({ component }) => component === name)).not.toEqual([]);
});

const loadingScreens = new Set(
  files
    .filter((file) => file.stories.some(isScreenStory))
    .filter(({ path, component }) => holdsRemote(path, component))
    .map(({ component }) => component),
);

test('a screen that loads data is known by its props, wherever they are declared', () => {
  expect([...loadingScreens]).toEqual(expect.arrayContaining(['HomeScreen', 'PostingScreen']));
  expect(loadingScreens).not.toContain('NotFoundScreen');
});

test.each([...loadingScreens])('%s loads data, so it has Loading and Failed stories', (name) => {
  const states = files
    .filter(({ component }) => component === name)
    .flatMap((file) => file.stories.map(({ exportName }) => exportName));

  expect(states).toContain('Loading');
  expect(states).toContain('Failed');
});

test.each(
  ['primitives', 'components'].flatMap((kind) =>
    exportedComponents(`packages/ui/src/${kind}/index.ts`).map((name) => [name, kind]),
  ),
)('%s has a story with a guide', (name, kind) => {
  // A part, such as ButtonLink, may be shown in the stories of the folder that it lives in.
  const showing = files.filter(
    ({ path, component, rendered }) =>
      component === name || (rendered.includes(name) && componentsIn(dirname(path)).includes(name)),
  );

  expect(showing, `No story in ${kind} shows ${name}`).not.toEqual([]);
  expect(
    showing.some(({ hasGuide }) => hasGuide),
    `${name} has no guide`,
  ).toBe(true);
});
