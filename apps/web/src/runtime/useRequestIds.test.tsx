import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { useRequestIds } from './useRequestIds';

test('a request keeps its id through other requests, until it has worked', () => {
  let ids: ReturnType<typeof useRequestIds>;
  function Page() {
    ids = useRequestIds();
    return null;
  }
  renderToString(<Page />);

  const first = ids.of(3);
  expect(ids.of(7)).not.toBe(first);
  expect(ids.of(3)).toBe(first);

  ids.settle(3);
  expect(ids.of(3)).not.toBe(first);
});
