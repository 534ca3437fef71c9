import type { OrganizationPage } from '@chophien/domain';
import { BadgeCheck, Globe, MapPin, ReceiptText } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { about, fact } from '../../seller/SellerScreen/SellerScreen.css';
import { BusinessLogo } from '../parts/BusinessLogo';

export function AboutOrganization({ organization }: Pick<OrganizationPage, 'organization'>) {
  const { name, logo_url, tax_code, address, website, description } = organization;
  return (
    <div className={about}>
      <BusinessLogo src={logo_url} />
      <Stack gap={1}>
        <Heading level={1} size={2}>
          {name}
        </Heading>
        <div>
          <Badge tone="brand" icon={BadgeCheck}>
            Công ty đã xác minh
          </Badge>
        </div>
      </Stack>
      <Stack gap={2}>
        <p className={fact}>
          <Icon of={ReceiptText} />
          {`Mã số thuế ${tax_code}`}
        </p>
        <p className={fact}>
          <Icon of={MapPin} />
          {address}
        </p>
        {website && (
          <p className={fact}>
            <Icon of={Globe} />
            <Link href={website} newTab>
              {new URL(website).host}
            </Link>
          </p>
        )}
      </Stack>
      {description && <Text keepBreaks>{description}</Text>}
    </div>
  );
}
