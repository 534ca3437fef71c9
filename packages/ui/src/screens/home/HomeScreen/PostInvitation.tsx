import { CATEGORY, FREE_QUOTA, LISTING_TERM_DAYS, PATH } from '@chophien/domain';
import { Plus } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { categoryPicture } from '../../../theme/pictures';
import * as styles from './HomeScreen.css';

const PICTURED = [CATEGORY.motorbike, CATEGORY.furniture, CATEGORY.electronics];

export function PostInvitation() {
  return (
    <div className={styles.invitation}>
      <div className={styles.pictures}>
        {PICTURED.map((id) => (
          <img key={id} src={categoryPicture(id)} alt="" width={48} height={48} loading="lazy" />
        ))}
      </div>
      <Stack gap={1}>
        <Heading level={2}>Bạn có gì muốn bán?</Heading>
        <Text tone="muted">
          {`Miễn phí ${FREE_QUOTA} tin trong mỗi danh mục, mỗi tin hiển thị ${LISTING_TERM_DAYS} ngày.`}
        </Text>
      </Stack>
      <ButtonLink href={PATH.post} icon={Plus}>
        Đăng tin miễn phí
      </ButtonLink>
    </div>
  );
}
