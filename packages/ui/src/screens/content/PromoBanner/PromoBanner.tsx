import type { Banner } from '@chophien/domain';
import { ArrowRight } from 'lucide-react';
import { Icon } from '../../../primitives/Icon/Icon';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './PromoBanner.css';

export interface PromoBannerProps {
  /** Its words, colours and picture. The whole of it is one link. */
  banner: Banner;
}

export function PromoBanner({ banner }: PromoBannerProps) {
  const { title, text, action, url, tone, picture } = banner;
  return (
    <Anchor href={url} className={styles.banner[tone]}>
      <div className={styles.words}>
        <div className={styles.message}>
          <Text size="large" weight="strong">
            {title}
          </Text>
          <Text size="compact">{text}</Text>
        </div>
        <span className={styles.action}>
          {action}
          <Icon of={ArrowRight} size="small" />
        </span>
      </div>
      {picture && (
        <div className={styles.frame}>
          <img
            className={styles.picture}
            src={picture.url}
            srcSet={picture.srcset || undefined}
            sizes="220px"
            width={picture.width}
            height={picture.height}
            alt=""
            loading="lazy"
          />
        </div>
      )}
    </Anchor>
  );
}
