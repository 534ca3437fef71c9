import { expect, test } from 'vitest';
import { catalogue } from './catalogue';

const story = (title, name, ...tags) => ({ type: 'story', title, name, tags });

test('lists each screen story under each of its routes, common states first', () => {
  const routes = catalogue([
    story('Screens/Site/Error', 'Offline'),
    story('Screens/Site/NotFound', 'Page', 'route:*'),
    story('Screens/Search/Results', 'Grid', 'route:/b', 'route:/a'),
    story('Screens/Search/Results', 'Loading', 'route:/b'),
    story('Flows/Search', 'Happy', 'route:/b'),
  ]);

  expect(
    routes.map(({ path, screens }) => [path, ...screens[0].states.map(({ name }) => name)]),
  ).toEqual([
    ['/a', 'Grid'],
    ['/b', 'Loading', 'Grid'],
    ['*', 'Page'],
    [undefined, 'Offline'],
  ]);
});
