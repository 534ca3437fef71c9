import type { ReactNode } from 'react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

export interface AdminSheetProps {
  /** The page's level 1 heading. */
  title: string;
  /** One sentence under the heading. */
  description?: string;
  /** Buttons at the end of the heading's line. */
  actions?: ReactNode;
  /** Adds an arrow back to this address, for a page below a list. */
  backHref?: string;
  /** The page's parts, which are stacked. */
  children: ReactNode;
}

export function AdminSheet({ title, description, actions, backHref, children }: AdminSheetProps) {
  return (
    <Container padded>
      <Stack gap={4}>
        <Stack gap={1}>
          <Inline gap={3} justify="between">
            <Inline gap={1} wrap={false}>
              {backHref && <BackLink href={backHref} />}
              <Heading level={1}>{title}</Heading>
            </Inline>
            {actions && <Inline gap={2}>{actions}</Inline>}
          </Inline>
          {description && <Text tone="muted">{description}</Text>}
        </Stack>
        {children}
      </Stack>
    </Container>
  );
}
