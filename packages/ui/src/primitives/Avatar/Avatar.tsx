import { UserRound } from 'lucide-react';
import { Icon } from '../Icon/Icon';
import { avatar } from './Avatar.css';

export interface AvatarProps {
  /** Whose it is. Without a name it shows an outline of a person. */
  name?: string | null;
  /** Their picture, which replaces the initial. */
  src?: string | null;
  /** 24, 32, 44, 64 or 96 px. */
  size?: 'tiny' | 'small' | 'medium' | 'large' | 'huge';
}

/** Vietnamese people go by their given name, which is the last word. */
function initialOf(name: string): string | undefined {
  return name
    .normalize('NFC')
    .match(/\p{L}+/gu)
    ?.at(-1)?.[0]
    ?.toUpperCase();
}

export function Avatar({ name, src, size = 'medium' }: AvatarProps) {
  if (src) return <img className={avatar({ size })} src={src} alt="" loading="lazy" />;

  return (
    <span className={avatar({ size })} aria-hidden>
      {initialOf(name ?? '') ?? <Icon of={UserRound} size={size === 'tiny' ? 'small' : 'medium'} />}
    </span>
  );
}
