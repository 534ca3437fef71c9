import type { ReactNode } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { BusinessLogo } from '../parts/BusinessLogo';

interface SummaryProps {
  name: string;
  logoUrl: string | null;
  pageUrl?: string | null;
  badge: ReactNode;
}

export function Summary({ name, logoUrl, pageUrl, badge }: SummaryProps) {
  return (
    <Inline gap={4} wrap={false} align="start">
      <BusinessLogo src={logoUrl} />
      <Stack gap={1}>
        <Heading level={2}>{name}</Heading>
        <Inline gap={3}>
          {badge}
          {pageUrl && (
            <Text as="span" size="compact">
              <Link href={pageUrl} variant="standalone">
                Xem trang công ty
              </Link>
            </Text>
          )}
        </Inline>
      </Stack>
    </Inline>
  );
}
