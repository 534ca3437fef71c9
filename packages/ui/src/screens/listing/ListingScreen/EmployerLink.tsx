import type { Employer } from '@chophien/domain';
import { Building2, ChevronRight } from 'lucide-react';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import { logo, person } from './ListingScreen.css';

/** Only a company has a page to link to. */
export function EmployerLink({ name, logo_url, url }: Employer) {
  const identity = (
    <>
      {logo_url ? (
        <img className={logo} src={logo_url} alt="" />
      ) : (
        <span className={logo}>
          <Icon of={Building2} />
        </span>
      )}
      <Stack gap={0}>
        <Text weight="strong">{name}</Text>
        <Text size="small" tone="muted">
          Nhà tuyển dụng đã được duyệt
        </Text>
      </Stack>
    </>
  );

  if (!url) return <div className={person}>{identity}</div>;
  return (
    <Anchor href={url} className={person}>
      {identity}
      <Icon of={ChevronRight} />
    </Anchor>
  );
}
