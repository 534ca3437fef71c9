import type { AnchorProps } from '@chophien/ui';
import { Link } from 'react-router-dom';

/** Hands the design system's links to the router, except those that leave the app. */
export function RouterLink({ href, ...props }: AnchorProps) {
  return href.startsWith('/') && !props.target ? (
    <Link to={href} {...props} />
  ) : (
    <a href={href} {...props} />
  );
}
