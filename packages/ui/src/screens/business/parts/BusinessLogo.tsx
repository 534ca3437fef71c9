import { Building2 } from 'lucide-react';
import { Icon } from '../../../primitives/Icon/Icon';
import * as styles from './BusinessLogo.css';

/** Square, since a circle would cut a logo's corners. The name always stands beside it. */
export function BusinessLogo({ src }: { src: string | null }) {
  return src ? (
    <img className={styles.logo} src={src} alt="" />
  ) : (
    <span className={styles.logo}>
      <Icon of={Building2} size="large" />
    </span>
  );
}
