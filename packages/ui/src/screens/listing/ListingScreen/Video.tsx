import type { Photo } from '@chophien/domain';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { Icon } from '../../../primitives/Icon/Icon';
import * as styles from './Video.css';

interface VideoProps {
  playerUrl: string;
  title: string;
  /** One of the listing's own photos: the video's thumbnail would be a request to its site. */
  poster: Photo | null;
}

/** The player takes the place of the button that had focus. */
function takeFocus(frame: HTMLIFrameElement | null) {
  frame?.focus();
}

export function Video({ playerUrl, title, poster }: VideoProps) {
  const [playing, setPlaying] = useState(false);

  if (playing) {
    return (
      <iframe
        ref={takeFocus}
        className={styles.frame}
        title={`Video: ${title}`}
        src={playerUrl}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      />
    );
  }

  return (
    <button type="button" className={styles.frame} onClick={() => setPlaying(true)}>
      {poster && (
        <img
          className={styles.poster}
          alt=""
          loading="lazy"
          sizes={poster.srcset ? '100vw' : undefined}
          srcSet={poster.srcset || undefined}
          src={poster.url}
        />
      )}
      <span className={styles.play}>
        <Icon of={Play} filled />
        Phát video
      </span>
    </button>
  );
}
