import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Contacts } from './Contacts';
import { Identity } from './Identity';
import { Logins } from './Logins';
import { OwnData } from './OwnData';
import type { ProfileScreenProps } from './props';
import { Security } from './Security';

export type { ProfileScreenProps };

export function ProfileScreen(props: ProfileScreenProps) {
  return (
    <Container padded>
      <Stack gap={3}>
        <Heading level={1}>Hồ sơ và bảo mật</Heading>
        <Identity self={props.self} />
        <Contacts {...props} />
        <Security {...props} />
        <Logins {...props} />
        <OwnData {...props} />
      </Stack>
    </Container>
  );
}
