import { Container } from '../../../primitives/Container/Container';
import { Stack } from '../../../primitives/Stack/Stack';
import { Kinds } from './Kinds';
import { Latest } from './Latest';
import { Places } from './Places';
import { Prices } from './Prices';
import { Projects } from './Projects';
import type { PropertyHomeScreenProps } from './props';
import { SearchEntry } from './SearchEntry';

export type { PropertyHomeScreenProps };

export function PropertyHomeScreen(props: PropertyHomeScreenProps) {
  return (
    <>
      <SearchEntry {...props} />
      <Container padded>
        <Stack gap={8}>
          <Kinds {...props} />
          <Projects {...props} />
          <Prices {...props} />
          <Places {...props} />
          <Latest {...props} />
        </Stack>
      </Container>
    </>
  );
}
