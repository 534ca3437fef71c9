import { type Office, telUrl } from '@chophien/domain';
import { Clock, MapPin, Navigation, Phone } from 'lucide-react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { card } from '../ArticleCards/ArticleCards.css';
import * as styles from './OfficeCard.css';

const MAP = 'https://www.google.com/maps/search/?api=1&query=';

export function OfficeCard({ name, address, phone, hours }: Office) {
  return (
    <li className={card}>
      <Heading level={2} size={3}>
        {name}
      </Heading>
      <div className={styles.facts}>
        <Icon of={MapPin} label="Địa chỉ" />
        <Text size="compact">{address}</Text>
        {hours && (
          <>
            <Icon of={Clock} label="Giờ làm việc" />
            <Text size="compact">{hours}</Text>
          </>
        )}
      </div>
      <div className={styles.actions}>
        <Link href={MAP + encodeURIComponent(address)} variant="standalone" newTab>
          <Inline as="span" gap={2} wrap={false}>
            <Icon of={Navigation} size="small" />
            Chỉ đường<VisuallyHidden>{` tới ${name}`}</VisuallyHidden>
          </Inline>
        </Link>
        {phone && (
          <Link href={telUrl(phone)} variant="standalone">
            <Inline as="span" gap={2} wrap={false}>
              <Icon of={Phone} size="small" />
              {phone}
            </Inline>
          </Link>
        )}
      </div>
    </li>
  );
}
