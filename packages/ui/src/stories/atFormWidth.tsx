import type { Decorator } from '@storybook/react-vite';
import { Container } from '../primitives/Container/Container';

export const atFormWidth: Decorator = (Story) => (
  <Container width="form">
    <Story />
  </Container>
);
