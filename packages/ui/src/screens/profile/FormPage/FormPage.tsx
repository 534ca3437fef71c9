import { PATH } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepHeading } from '../../../primitives/StepHeading/StepHeading';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './FormPage.css';

interface FormPageProps {
  /** Focus moves to it when it changes. */
  title: string;
  lead: ReactNode;
  width?: 'narrow' | 'wide';
  children: ReactNode;
}

const WIDTHS = { narrow: styles.narrow, wide: styles.wide };

/** The frame of the pages that change one thing in a profile. */
export function FormPage({ title, lead, width = 'narrow', children }: FormPageProps) {
  return (
    <Container padded>
      <div className={WIDTHS[width]}>
        <Stack gap={3}>
          <Stack gap={1}>
            <StepHeading level={1} step={title}>
              {title}
            </StepHeading>
            <Text tone="muted">{lead}</Text>
          </Stack>
          <Card>{children}</Card>
          <Stack gap={0} align="center">
            <Link href={PATH.profile} variant="standalone">
              Về trang hồ sơ
            </Link>
          </Stack>
        </Stack>
      </div>
    </Container>
  );
}
