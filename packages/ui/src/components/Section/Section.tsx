import type { MenuItem } from '@chophien/domain';
import { type ReactNode, useId } from 'react';
import { Heading } from '../../primitives/Heading/Heading';
import { Inline } from '../../primitives/Inline/Inline';
import { Link } from '../../primitives/Link/Link';
import { Stack } from '../../primitives/Stack/Stack';
import { Text } from '../../primitives/Text/Text';
import { skippableAfterSection } from '../../theme/firstScreen.css';

export interface SectionProps {
  /** Its level 2 heading, which also names the region. */
  title: string;
  /** `small` suits a section inside a card. */
  size?: 'small' | 'large';
  /** A link to the rest, at the end of the heading's line. */
  more?: MenuItem;
  /** What stands under the heading. */
  children: ReactNode;
}

export function Section({ title, size = 'large', more, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={skippableAfterSection}>
      <Stack gap={more || size === 'small' ? 2 : 3}>
        <Inline gap={3} justify="between" wrap={false}>
          <Heading level={2} size={size === 'small' ? 3 : 2} id={id}>
            {title}
          </Heading>
          {more && (
            <Text as="span" size="compact">
              <Link href={more.url} variant="standalone">
                {more.label}
              </Link>
            </Text>
          )}
        </Inline>
        {children}
      </Stack>
    </section>
  );
}
