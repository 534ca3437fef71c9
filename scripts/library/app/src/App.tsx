import { ApiProvider, createClient } from '@chophien/api';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { SAMPLE_NOW } from '@chophien/domain/samples';
import { CategoryTiles, Container, Stack, UiProvider } from '@chophien/ui';
import { Listing } from './Listing.js';
import { Register } from './Register.js';
import { Theme } from './Theme.js';

const client = createClient();

export function App() {
  return (
    <ApiProvider client={client}>
      <UiProvider now={SAMPLE_NOW}>
        <Container>
          <Stack gap={4}>
            <Theme />
            <CategoryTiles categories={CATEGORY_TREE} />
            <Listing id={1} />
            <Register />
          </Stack>
        </Container>
      </UiProvider>
    </ApiProvider>
  );
}
